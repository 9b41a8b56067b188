//! The renderer with only the `webgpu` feature, so that no reader downloads both back ends.

use plumbline_web_render as _;

fn main() {}

//! The renderer with only the `webgl2` feature, so that no reader downloads both back ends.

use plumbline_web_render as _;

fn main() {}

//! The WebGPU renderer with the `stage` feature, which only the playground and one lesson download.

use plumbline_web_render as _;

fn main() {}

//! The appendix: an array that grows.

mod growing;
mod operations;

use crate::prelude::*;
use classic::arrays::Array;

pub const LESSONS: &[&[&crate::Figure]] = &[&[&growing::FIGURE, &operations::FIGURE]];

/// Draws a block as a row of cells that starts at `corner`. The first `used` are filled.
fn cells(frame: &mut Frame, corner: Vec3, size: [f32; 2], room: usize, used: usize, ink: Ink) {
    let at = |i: usize, up: f32| corner + vec3(size[0] * i as f32, size[1] * up, 0.0);
    frame.wash(at(0, 0.0), at(used, 1.0), ink, 0.45);
    frame.rectangle(at(0, 0.0), at(room, 1.0), Ink::Triangle, 0.0);
    for i in 1..room {
        frame.scene.line(at(i, 0.0), at(i, 1.0), Ink::Triangle).thin().alpha(0.5);
    }
}

fn report(frame: &mut Frame, array: &Array) {
    frame.result("length", array.length);
    frame.result("room", array.block.len());
    frame.result("copies", array.copies);
}

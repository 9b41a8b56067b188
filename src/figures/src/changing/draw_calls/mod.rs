//! What it costs to hand triangles to a GPU.

mod race;
mod submissions;
mod winding;

pub use race::NAMES;

use crate::prelude::*;
use classic::submit::{Gpu, Way, submit};
use std::ops::Range;

crate::lesson!(submissions, winding, race);

const PAPER: Figure = flat([-0.8, -2.3], [7.3, 1.9]);

/// The handle at the strip's end. Each half unit is one more triangle.
const fn end(triangles: f32) -> Input {
    on_line("end", Ink::Triangle, 0.5 * triangles, -1.5, [0.5, 6.0], 0.5)
}

fn vertex(i: u32) -> Vec3 {
    let x = 0.5 * i as f32;
    vec3(x, 0.25 * (1.1 * x).sin() + if i.is_multiple_of(2) { 1.0 } else { -0.4 }, 0.0)
}

/// Stands in for a GPU, and notes what it is given.
#[derive(Default)]
struct Tally {
    calls: usize,
    writes: usize,
    /// Each triangle, with its corners in the order in which a GPU takes them.
    drawn: Vec<[u32; 3]>,
}

impl Gpu for Tally {
    fn draw_strip(&mut self, vertices: Range<u32>) {
        // A strip swaps two corners of every second triangle, so that all face the same way.
        let triangle = |i: u32| {
            if (i - vertices.start).is_multiple_of(2) {
                [i, i + 1, i + 2]
            } else {
                [i + 1, i, i + 2]
            }
        };
        self.drawn.extend((vertices.start..vertices.end - 2).map(triangle));
        self.calls += 1;
    }

    fn draw_list(&mut self, vertices: Range<u32>) {
        self.drawn.extend(vertices.step_by(3).map(|i| [i, i + 1, i + 2]));
        self.calls += 1;
    }

    fn draw_indexed(&mut self, count: u32) {
        self.draw_strip(0..count);
    }

    fn write_vertex(&mut self, _: u32) {
        self.writes += 1;
    }

    fn write_indices(&mut self, _: u32, _: &[u16]) {
        self.writes += 1;
    }

    fn draw_records(&mut self, triangles: Range<u32>) {
        self.draw_strip(triangles.start..triangles.end + 2);
    }

    fn gather_records(&mut self) {
        self.writes += 1;
    }
}

/// Runs the chosen way on the strip, draws the handle, and returns the count of triangles too.
fn run(frame: &mut Frame) -> (u32, Tally) {
    let (handle, mut tally) = (frame.point("end"), Tally::default());
    let count = (2.0 * handle.x).round() as u32;
    let way = ["whole", "strips", "lists", "vertices", "indices", "indexed"]
        .iter()
        .position(|&name| name == frame.choice("way"));
    submit(Way::ALL[way.unwrap_or(0)], count, &mut tally, frame);
    frame.scene.line(handle.with_x(0.5), handle.with_x(6.0), Ink::Back).thin();
    frame.mark(handle, Vec3::NEG_Y, Ink::Triangle, say!("strip-length"));
    (count, tally)
}

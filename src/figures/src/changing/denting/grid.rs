//! The dent, dragged over a grid.

use crate::changing::{FLOOR, SHAPE, dent, landing, reach};
use crate::prelude::*;

pub static FIGURE: Figure =
    Figure { name: "denting", inputs: &[landing(15.0, 10.0, 170.0, 5.0), SHAPE], draw, ..FLOOR };

fn draw(frame: &mut Frame) {
    let (q, mut grid) = (frame.point("landing"), Grid::new(10, 10, 36.0));
    dent(frame, &mut grid.vertices, q);
    grid.draw(frame);
    let moved = grid.vertices.iter().filter(|p| p.y < 0.0).count();
    reach(frame, q);
    frame.note(say!("moved", moved));
    frame.result("moved", moved);
}

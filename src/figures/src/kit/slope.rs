//! The leaning triangle that the first lessons keep coming back to.

use crate::prelude::*;

pub const TRIANGLE: Triangle = Triangle::new([-2.6, 0.7, 1.9], [2.7, 2.5, 1.2], [-0.2, 1.9, -2.4]);
pub const BOUNDS: [[f32; 3]; 2] = [[-5.0, 0.0, -5.0], [5.0, 5.0, 5.0]];
pub const STAGE: Figure = Figure {
    camera: Camera::new([0.0, 1.6, 0.1], 8.0, 6.0, 31.0),
    ground: Some(Ground { height: 0.0, cell: 1.0 }),
    ..Figure::PLAIN
};

/// The one corner of an exercise's triangle that moves.
pub const LAST_CORNER: Input = Input::point("t2", Ink::Triangle, vec3(-0.25, 2.0, -2.25), BOUNDS);

/// Draws and returns that triangle. Its fixed corners are exact, so the three can be put in a row.
pub fn with_last_corner(frame: &mut Frame) -> Triangle {
    let triangle = Triangle::from([vec3(-2.5, 0.75, 1.5), vec3(2.5, 2.25, 1.5), frame.point("t2")]);
    frame.triangle(triangle);
    frame.name_corners(triangle);
    frame.scene.dot(triangle.corners[2], Ink::Triangle);
    triangle
}

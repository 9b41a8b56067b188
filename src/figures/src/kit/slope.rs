//! The leaning triangle that the first lessons keep coming back to.

use crate::prelude::*;
use crate::system::input::Bounds;

pub const TRIANGLE: Triangle = Triangle::new([-2.6, 0.7, 1.9], [2.7, 2.5, 1.2], [-0.2, 1.9, -2.4]);
pub const BOUNDS: Bounds = [[-5.0, 0.0, -5.0], [5.0, 5.0, 5.0]];
pub const STAGE: Figure = Figure {
    camera: Camera::new([0.0, 1.6, 0.1], 8.0, 6.0, 31.0),
    ground: Some(Ground { height: 0.0, cell: 1.0 }),
    ..Figure::PLAIN
};

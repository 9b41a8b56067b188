//! Boxes first.

mod distance;
mod exercise;
mod intervals;
mod short_box;
mod triangle_box;

use crate::prelude::*;

crate::lesson!(triangle_box, intervals, short_box, distance, exercise);

const BOX: Bounds = Bounds { low: vec3(-2.0, 0.0, -1.5), high: vec3(1.0, 1.5, 1.0) };
const STAGE: Figure =
    Figure { camera: Camera::new([0.0, 1.3, 0.0], 9.6, 26.0, 26.0), ..slope::STAGE };
const POINT: Input =
    Input::point("point", Ink::Foot, vec3(3.0, 2.75, 0.25), [[-3.5, 0.0, -3.0], [3.5, 3.5, 3.0]]);

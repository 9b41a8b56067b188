//! Stage 4: the box spanned by an edge's ends.

use super::boxes::show_edge_box;
use crate::prelude::*;

/// Steep enough that every edge's box has some depth.
const TRIANGLE: Triangle = Triangle::new([-1.6, 1.0, 2.0], [2.0, 2.8, 0.2], [-2.2, 2.0, -2.2]);

/// Upright and parallel to edge 0, so that a drag can follow that edge as it climbs.
const BESIDE_THE_EDGE: Freedom = Freedom::Plane(vec3(0.447_213_6, 0.0, 0.894_427_2));

pub static FIGURE: Figure = Figure {
    name: "edge-box",
    camera: Camera::new([0.3, 1.6, 0.2], 7.8, -16.0, 25.0),
    inputs: &[
        Input::sphere(vec3(0.85, 1.65, 1.45), slope::BOUNDS).keeping_to(BESIDE_THE_EDGE),
        Input::radius(0.9, [0.4, 1.8], 0.05),
    ],
    presets: &[
        Preset("on-edge", &[("center", Setting::at(0.85, 1.65, 1.45))]),
        Preset("past-end", &[("center", Setting::at(2.95, 2.7, 0.4))]),
    ],
    listings: &["edges"],
    draw,
    ..slope::STAGE
};

fn draw(frame: &mut Frame) {
    let sphere = (frame.point("center"), frame.number("radius"));
    show_edge_box(frame, TRIANGLE, 0, sphere, Default::default());
    frame.axes(vec3(2.9, 0.0, 0.6), 0.6);
}

//! Part four: ground that changes.

mod after_the_dent;
mod denting;
mod draw_calls;

pub use draw_calls::NAMES as WAYS;

use crate::prelude::*;
use classic::ground::{hard_dent, smooth_dent};

pub const LESSONS: &[&[&crate::Figure]] =
    &[denting::FIGURES, after_the_dent::FIGURES, draw_calls::FIGURES];

const FLOOR: Figure = Figure {
    camera: Camera::new([0.0, -12.0, 0.0], 530.0, 18.0, 36.0),
    aspect: 1.5,
    ..Figure::PLAIN
};
const SHAPE: Input = Input::choice("shape", &["hard", "smooth"]);

/// The landing point, which slides over a level floor.
const fn landing(x: f32, z: f32, reach: f32, snap: f32) -> Input {
    Input::point(
        "landing",
        Ink::Contact,
        vec3(x, 0.0, z),
        [[-reach, 0.0, -reach], [reach, 0.0, reach]],
    )
    .keeping_to(Freedom::Plane(Vec3::Y))
    .snapping(snap)
}

/// Makes the dent that the input [`SHAPE`] asks for.
fn dent(frame: &mut Frame, vertices: &mut [Vec3], q: Vec3) {
    if frame.choice("shape") == "hard" {
        hard_dent(vertices, q, frame)
    } else {
        smooth_dent(vertices, q, frame)
    }
}

/// The landing point, and the circle in which the dent's sphere cuts the floor.
fn reach(frame: &mut Frame, q: Vec3) {
    frame.scene.circle(q, Vec3::Y, classic::ground::RADIUS, Ink::Contact).width(1.25);
    frame.mark(q, Vec3::Y, Ink::Contact, "Q");
}

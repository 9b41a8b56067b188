//! What `f32` does to a shared edge.

mod crack_map;
mod exercise;
mod float_steps;
mod two_signs;
mod zoom;

use crate::prelude::*;
use classic::cases::SHARED_EDGE_CRACK;
use glam::{Vec2, Vec3Swizzles, vec2};

crate::lesson!(float_steps, zoom, two_signs, crack_map, exercise);

/// The seam runs from the origin to here. Across the page is z, and up it is x.
const END: Vec2 =
    vec2(SHARED_EDGE_CRACK.mesh[0].corners[2].z, SHARED_EDGE_CRACK.mesh[0].corners[2].x);

/// A place on the seam, in percent, whose point both triangles turn down.
const LOST: f32 = 32.0;

/// The `f32` point nearest to the place on the seam that is `percent` of the way along.
fn on_seam(percent: f32) -> Vec2 {
    (END.as_dvec2() * f64::from(percent) / 100.0).as_vec2()
}

/// The side values that the upper and the lower triangle get for the seam.
fn sides(p: Vec2, repaired: bool, observer: &mut impl plumbline::Observer) -> [f32; 2] {
    let side = if repaired { classic::side_from_point } else { classic::side_from_end };
    [side(Vec2::ZERO, END, p, observer), side(END, Vec2::ZERO, p, observer)]
}

/// The colour of a point: that of the triangle which takes it, of both, or of neither.
fn ink_of(sides: [f32; 2]) -> Ink {
    match sides.map(|s| s >= 0.0) {
        [true, false] => Ink::Sphere,
        [false, true] => Ink::Front,
        [true, true] => Ink::Yes,
        [false, false] => Ink::No,
    }
}

/// The `f32` point that is so many steps from `p`, which has no coordinate at zero or below.
fn stepped(p: Vec2, across: i32, up: i32) -> Vec2 {
    let step = |x: f32, by: i32| f32::from_bits(x.to_bits().wrapping_add_signed(by));
    vec2(step(p.x, across), step(p.y, up))
}

fn report(frame: &mut Frame, p: Vec2, repaired: bool) {
    for (s, key) in sides(p, repaired, &mut ()).into_iter().zip(["upper", "lower"]) {
        frame.check(s >= 0.0, say!(key, s));
    }
    frame.result("tested", p.extend(0.0).yzx());
}

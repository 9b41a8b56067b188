//! Break it: on a flat floor, a neighbour's edge shoves the sphere sideways.

use crate::prelude::*;
use classic::Stored;
use classic::cases::{Case, GHOST_BUMP};

const CASE: Case = GHOST_BUMP;
/// A sideways push smaller than this is rounding.
const BUMP: f32 = 0.005;

pub static FIGURE: Figure = Figure {
    name: "ghost-bump",
    camera: Camera::new([0.0, 6.0, 0.0], 52.0, 20.0, 24.0),
    ground: Some(Ground { height: 0.0, cell: 5.0 }),
    inputs: &[
        Input::sphere(vec3(-8.0, 5.0, 0.0), [[-16.0, 1.0, 0.0], [16.0, 13.0, 0.0]])
            .keeping_to(Freedom::Plane(Vec3::Z)),
        METHOD,
    ],
    listings: &["in-order", "deepest"],
    solution: Some(&[
        ("center", Setting::Point(CASE.target())),
        ("method", Setting::Choice("classic")),
    ]),
    draw,
    ..Figure::PLAIN
};

fn draw(frame: &mut Frame) {
    let (c, r) = (frame.point("center"), CASE.radius);
    let (stored, from): (Vec<Stored>, _) =
        (CASE.mesh.iter().map(|&t| t.into()).collect(), c.with_y(r));
    let classic = classic::push_in_order(&stored, c, r, &mut ());
    let repaired = repaired::free_sphere(CASE.mesh, from, c, r, &mut ()).center;
    let sideways = [classic, repaired].map(|end| (end - c).with_y(0.0).length());
    frame.judge(sideways[0] > BUMP && sideways[1] <= BUMP);
    for (key, end, aside) in
        [("classic", classic, sideways[0]), ("repaired", repaired, sideways[1])]
    {
        frame.check(
            aside <= BUMP,
            say!(key, up = end.y - c.y, aside = (aside * 100.0).round() / 100.0),
        );
        frame.result(key, end);
    }

    let (found, push) = if is_repaired(frame) {
        repaired::free_sphere(CASE.mesh, from, c, r, frame);
        ("deepest.found", "deepest.push")
    } else {
        classic::push_in_order(&stored, c, r, frame);
        ("in-order.found", "in-order.push")
    };

    frame.scene.sphere(c, r, Ink::Sphere).ghost();
    frame.mark(c, Vec3::NEG_X, Ink::Sphere, "C");
    let mut now = c;
    let passes = frame.seen().passes(found);
    for (index, pass) in passes.iter().enumerate() {
        let (q, pushed) = (pass.steps[0].vector("q"), pass.last(push).map(|step| step.vector("c")));
        let name = if passes.len() == 1 { "Q" } else { ["Q1", "Q2"][index.min(1)] };
        frame.scene.line(now, q, Ink::Contact).width(2.25);
        frame.mark(q, q - now, Ink::Contact, name);
        frame.scene.arrow(now, pushed.unwrap_or(now), Ink::Move);
        now = pushed.unwrap_or(now);
    }
    frame.scene.sphere(now, r, Ink::Sphere);
    frame.scene.dot(now, Ink::Sphere);
    for (index, &triangle) in CASE.mesh.iter().enumerate() {
        frame.triangle(triangle);
        let tip = triangle.corners[2 - index];
        frame.label(tip, tip, Ink::Triangle, say!(["first", "second"][index]));
    }
    let [far, near, _] = CASE.mesh[0].corners;
    frame.scene.line(far, near, Ink::Triangle).bold();
    frame.label(near, near, Ink::Triangle, say!("seam"));
}

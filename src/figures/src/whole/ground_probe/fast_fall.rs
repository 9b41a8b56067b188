//! Break it: one frame's fall is longer than the probe.

use crate::prelude::*;
use classic::ground::{cast, probe};

const FLOOR: [Triangle; 1] = [ledge(-380.0, 380.0, 0.0)];

pub static FIGURE: Figure = Figure {
    name: "fast-fall",
    inputs: &[
        flat_point("start", Ink::Sphere, [-110.0, 20.0], [-300.0, 5.0, 300.0, 90.0]).snapping(5.0),
        flat_point("feet", Ink::Foot, [60.0, -70.0], [-300.0, -260.0, 300.0, 90.0]).snapping(5.0),
        METHOD,
    ],
    listings: &["probe", "cast"],
    solution: Some(pose!(start = [-110, 20, 0], feet = [60, -180, 0], method = { "classic" })),
    draw,
    ..flat([-400.0, -290.0], [400.0, 300.0])
};

fn draw(frame: &mut Frame) {
    let [from, feet] = frame.points(["start", "feet"]);
    let truth = cast(&FLOOR, from, feet, &mut ());
    let landing = if is_repaired(frame) {
        cast(&FLOOR, from, feet, frame)
    } else {
        probe(&FLOOR, feet, feet.y - from.y, 1.0, frame)
    };
    frame.judge(landing.is_none() && truth.is_some());
    frame.ledge(FLOOR[0]);
    frame.player(from, 0.4);
    frame.player(feet, 1.0);
    frame.mark(from, vec3(-1.0, 0.5, 0.0), Ink::Sphere, say!("start"));
    if is_repaired(frame) {
        frame.scene.line(from, feet, Ink::Foot).bold();
        frame.mark(feet, Vec3::NEG_X, Ink::Foot, "F");
    } else {
        frame.scene.arrow(from, feet.move_towards(from, 12.0), Ink::Move).width(1.5).dashed();
        frame.probe(feet);
    }
    landing.inspect(|&q| frame.mark(q, vec3(1.0, 1.0, 0.0), Ink::Contact, "Q"));
    let key = if landing.is_some() {
        "lands"
    } else if truth.is_some() {
        "through"
    } else {
        "airborne"
    };
    frame.check(key != "through", say!(key, fall = from.y - feet.y));
    frame.result("landing", landing);
}

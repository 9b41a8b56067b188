//! Break it: the probe takes a roof for the ground.

use crate::prelude::*;
use classic::ground::{cast, probe};

const MESH: [Triangle; 2] = [ledge(-380.0, 380.0, 0.0), ledge(-60.0, 380.0, 300.0)];
const FALL: f32 = 20.0;

pub static FIGURE: Figure = Figure {
    name: "low-roof",
    inputs: &[
        flat_point("feet", Ink::Foot, [-220.0, 70.0], [-340.0, -15.0, 340.0, 200.0]).snapping(5.0),
        METHOD,
    ],
    solution: Some(pose!(feet = [120, 150, 0], method = { "classic" })),
    draw,
    ..flat([-400.0, -50.0], [400.0, 520.0])
};

fn draw(frame: &mut Frame) {
    let feet = frame.point("feet");
    let truth = cast(&MESH, feet + FALL * Vec3::Y, feet, &mut ());
    let landing = if is_repaired(frame) { truth } else { probe(&MESH, feet, -FALL, 1.0, &mut ()) };
    let roof = landing.filter(|q| q.y > 1.0 && truth.is_none());
    frame.judge(roof.is_some());
    MESH.into_iter().for_each(|triangle| frame.ledge(triangle));
    frame.player(feet, 1.0);
    if is_repaired(frame) {
        frame.scene.line(feet + FALL * Vec3::Y, feet, Ink::Foot).bold();
        frame.mark(feet, Vec3::NEG_X, Ink::Foot, "F");
    } else {
        frame.probe(feet);
    }
    roof.inspect(|&q| frame.player(q, 0.45));
    landing.inspect(|&q| frame.mark(q, vec3(1.0, 1.0, 0.0), Ink::Contact, "Q"));
    frame.check(
        roof.is_none(),
        say!(if roof.is_some() {
            "roof"
        } else if landing.is_some() {
            "lands"
        } else {
            "airborne"
        }),
    );
    frame.result("landing", landing);
}

//! The probe, over two floors.

use crate::prelude::*;

const MESH: [Triangle; 2] = [ledge(-380.0, 60.0, 0.0), ledge(140.0, 380.0, 90.0)];

pub static FIGURE: Figure = Figure {
    name: "ground-probe",
    inputs: &[
        flat_point("feet", Ink::Foot, [-120.0, -30.0], [-350.0, -200.0, 350.0, 130.0])
            .snapping(1.0),
        Input::choice("motion", &["falling", "rising"]),
    ],
    listings: &["probe"],
    draw,
    ..flat([-400.0, -230.0], [400.0, 340.0])
};

fn draw(frame: &mut Frame) {
    let (feet, speed) =
        (frame.point("feet"), if frame.choice("motion") == "falling" { -20.0 } else { 20.0 });
    let (landing, seen) = (classic::ground::probe(&MESH, feet, speed, 1.0, frame), frame.seen());
    MESH.into_iter().for_each(|triangle| frame.ledge(triangle));
    frame.player(feet, 1.0);
    frame.probe(feet);
    frame.scene.arrow(
        feet + vec3(60.0, 70.0, 0.0),
        feet + vec3(60.0, 70.0 + 3.0 * speed, 0.0),
        Ink::Move,
    );
    if let Some(step) = seen.last("probe.test").filter(|_| !seen.overview) {
        let [a, tip, b] = MESH[step.count("i")].corners;
        frame.scene.line(a.midpoint(tip), b.midpoint(tip), Ink::Contact).bold();
    }
    if let Some(q) = seen.last("probe.hit").map(|step| step.vector("q")) {
        frame.scene.dot(q, Ink::Contact).hollow(landing.is_none());
        frame.label(q, vec3(-1.0, 1.0, 0.0), Ink::Contact, "Q");
    }
    let key = if landing.is_some() {
        "lands"
    } else if frame.whole_run().has("probe.hit") {
        "rising"
    } else {
        "airborne"
    };
    frame.note(say!(key));
    frame.result("landing", landing);
}

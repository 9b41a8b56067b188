//! One segment, cut by a triangle's plane.

use crate::prelude::*;

pub static FIGURE: Figure = Figure {
    name: "segment-cut",
    inputs: &super::ENDS,
    presets: &[
        Preset("short", pose!(start = [-1.2, 3.4, 0.9], target = [0.2, 2.4, 0.5])),
        Preset("beside", pose!(start = [1.6, 3.6, -1.4], target = [3, 1, -0.8])),
    ],
    listings: &["cut"],
    draw,
    ..slope::STAGE
};

fn draw(frame: &mut Frame) {
    let ([from, to], stored) =
        (frame.points(["start", "target"]), classic::Stored::from(slope::TRIANGLE));
    let (hit, seen, n) =
        (classic::cut_segment(stored, from, to, frame), frame.seen(), stored.plane.normal);
    frame.triangle(stored.triangle);
    frame.sheet(centroid(stored.triangle), n, 2.9, Ink::Triangle);
    frame.scene.arrow(from, to.move_towards(from, 0.1), Ink::Move);
    for (end, name, ink) in [(from, "h0", Ink::Sphere), (to, "h1", Ink::Move)] {
        let h = seen.steps[0].number(name);
        frame.scene.dot(end, ink);
        frame.perpendicular(end, end - h * n, n.cross(Vec3::Z), Ink::Foot);
        frame.label(end - 0.5 * h * n, (end - from.midpoint(to)).with_y(0.0), Ink::Foot, (name, h));
    }
    if let Some(p) = seen.last("cut.point").map(|step| step.vector("p")) {
        frame.scene.dot(p, Ink::Foot).hollow(hit.is_none());
        frame.label(p, vec3(1.0, 1.0, 0.0), Ink::Foot, "P");
    }
    let crosses = frame.whole_run().has("cut.point");
    frame.check(
        hit.is_some(),
        if crosses { say!("inside", hit = hit.is_some()) } else { say!("short") },
    );
    frame.result("hit", hit);
}

//! The question that the first four lessons answer.

use crate::prelude::*;

pub static FIGURE: Figure = Figure {
    name: "sphere-and-triangle",
    inputs: &[
        Input::sphere(vec3(-0.35, 2.6, 0.35), slope::BOUNDS),
        Input::radius(1.25, [0.4, 1.8], 0.05),
    ],
    presets: &[
        Preset(
            "face",
            &[("center", Setting::at(-0.35, 2.6, 0.35)), ("radius", Setting::Number(1.25))],
        ),
        Preset(
            "edge",
            &[("center", Setting::at(1.8, 2.8, -1.2)), ("radius", Setting::Number(1.25))],
        ),
        Preset(
            "corner",
            &[("center", Setting::at(2.8, 3.25, 1.25)), ("radius", Setting::Number(1.0))],
        ),
    ],
    draw,
    ..slope::STAGE
};

fn draw(frame: &mut Frame) {
    let (c, r) = (frame.point("center"), frame.number("radius"));
    let closest = repaired::closest_point(slope::TRIANGLE, c, &mut ());
    let (q, gap) = (closest.point, closest.distance);
    let touching = gap <= r;

    frame.triangle(slope::TRIANGLE);
    frame.sphere(c, r);
    if touching {
        frame.cut(slope::TRIANGLE, c, r);
    }
    frame.contact(c, q);

    frame.check(touching, say!("verdict", touching, gap, r));
    frame.result("nearest", q);
    frame.result("distance", gap);
    frame.result("touching", touching);
}

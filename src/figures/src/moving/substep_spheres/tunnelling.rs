//! Testing only the end of a move.

use super::row::{Row, ends};
use crate::prelude::*;

const WALL: Triangle = Triangle::new([0.0, 0.0, 26.0], [0.0, 0.0, -26.0], [0.0, 42.0, 0.0]);
const ENDS: [Input; 2] = ends(
    (vec3(-30.0, 15.0, 0.0), [[-46.0, 10.0, 0.0], [-10.0, 40.0, 0.0]]),
    (vec3(24.0, 15.0, 0.0), [[-46.0, 10.0, 0.0], [46.0, 40.0, 0.0]]),
    0.5,
);

pub static FIGURE: Figure = Figure {
    name: "tunnelling",
    camera: Camera::new([0.0, 17.0, 0.0], 104.0, -28.0, 18.0),
    aspect: 1.6,
    ground: Some(Ground { height: 0.0, cell: 10.0 }),
    inputs: &ENDS,
    presets: &[
        Preset(
            "slow",
            &[("center", Setting::at(-12.0, 15.0, 0.0)), ("target", Setting::at(-4.0, 15.0, 0.0))],
        ),
        Preset(
            "faster",
            &[("center", Setting::at(-12.0, 15.0, 0.0)), ("target", Setting::at(3.0, 15.0, 0.0))],
        ),
        Preset(
            "fast",
            &[("center", Setting::at(-30.0, 15.0, 0.0)), ("target", Setting::at(24.0, 15.0, 0.0))],
        ),
    ],
    draw,
    ..Figure::PLAIN
};

fn draw(frame: &mut Frame) {
    let row = Row::new(frame, &[WALL], 10.0);
    let Row { start, target, r, .. } = row;
    let end = classic::push_in_order(&[WALL.into()], target, r, &mut ());
    let crossed =
        repaired::ray_triangle(WALL, start, end - start, &mut ()).is_some_and(|t| t <= 1.0);

    frame.triangle(WALL);
    frame.wish(start, target);
    frame.scene.sphere(start, r, Ink::Sphere).ghost();
    if end == target {
        frame.scene.sphere(end, r, Ink::Sphere);
    } else {
        frame.scene.sphere(target, r, Ink::Move).ghost().alpha(0.6);
        frame.cut(WALL, target, r);
        frame.scene.sphere(end, r, Ink::Sphere);
        frame.scene.arrow(target, end, Ink::Contact);
    }
    frame.scene.drop_line(start);
    frame.scene.drop_line(end);

    let (passed, key) = match (end == target, crossed) {
        _ if end.is_nan() => (false, "nan"),
        (true, true) => (false, "unseen"),
        (false, true) => (false, "far-side"),
        (false, false) => (true, "caught"),
        (true, false) if row.sweep().is_some() => (false, "clipped"),
        (true, false) => (true, "free"),
    };
    frame.check(passed, say!(key, radii = start.distance(target) / r));
    frame.result("end", end);
    frame.result("tunnelled", crossed);
}

//! The tests that a move costs, counted as it grows.

use super::row::Row;
use crate::prelude::*;

const LENGTH: f32 = 100.0;
/// The floor under the move is this many triangles.
const TRIANGLES: usize = 10;
/// The chart's origin, and its height for one test.
const ORIGIN: Vec3 = vec3(0.0, -62.0, 0.0);
const RISE: f32 = 0.08;

pub static FIGURE: Figure = Figure {
    name: "substep-cost",
    camera: Camera::new([48.0, -29.0, 0.0], 128.0, 0.0, 0.0),
    turns: false,
    aspect: 1.42,
    inputs: &[
        Input::point("target", Ink::Move, vec3(70.0, 0.0, 0.0), [[0.0; 3], [LENGTH, 0.0, 0.0]])
            .keeping_to(Freedom::Line(Vec3::X))
            .snapping(1.0),
        Input::radius(4.0, [2.0, 10.0], 0.5),
    ],
    draw,
    ..Figure::PLAIN
};

fn draw(frame: &mut Frame) {
    let (target, r) = (frame.point("target"), frame.number("radius"));
    let tile = |index| {
        let x = LENGTH * index as f32 / TRIANGLES as f32;
        Triangle::new([x, -15.0, 0.0], [x + 10.0, -15.0, 0.0], [x + 5.0, -11.0, 0.0])
    };
    let mesh: Vec<_> = (0..TRIANGLES).map(tile).collect();
    let row = |target| Row { mesh: &mesh, start: Vec3::ZERO, target, r, spacing: r }.run(&mut ());
    let spheres = row(target);
    let tests = spheres.len() * mesh.len();

    mesh.iter().for_each(|&triangle| frame.triangle(triangle));
    for [_, center] in &spheres {
        frame.scene.sphere(*center, r, Ink::Sphere).ghost().alpha(0.6);
    }
    frame.scene.sphere(target, r, Ink::Sphere);
    frame.scene.dot(target, Ink::Move);
    frame.scene.dot(Vec3::ZERO, Ink::Sphere);

    let plot = |x: f32, tests: usize| ORIGIN + vec3(x, RISE * tests as f32, 0.0);
    for tests in [0, 250, 500] {
        let ink = if tests == 0 { Ink::Back } else { Ink::Grid };
        frame.scene.line(plot(0.0, tests), plot(LENGTH, tests), ink).thin();
        frame.label(plot(0.0, tests), Vec3::NEG_X, Ink::Back, tests);
    }
    for (x, text) in [(0.0, 0), (LENGTH, 100)] {
        frame.label(plot(x, 0), Vec3::NEG_Y, Ink::Back, text);
    }
    frame.label(plot(LENGTH / 2.0, 0), Vec3::NEG_Y, Ink::Back, say!("length-axis"));
    frame.label(plot(0.0, 440), Vec3::X, Ink::Back, say!("tests-axis"));

    let mut stairs = vec![ORIGIN];
    for (index, [center, _]) in row(LENGTH * Vec3::X).iter().enumerate() {
        let (from, so_far) = (stairs[stairs.len() - 1].x, (index + 1) * mesh.len());
        stairs.extend([plot(from, so_far), plot(center.x, so_far)]);
    }
    frame.scene.path(&stairs, Ink::Sphere);
    frame.scene.line(target, plot(target.x, tests), Ink::Move).dotted().alpha(0.7);
    frame.mark(plot(target.x, tests), vec3(-1.0, 1.0, 0.0), Ink::Sphere, tests);

    frame.note(say!(
        "tally",
        length = target.x,
        count = spheres.len(),
        triangles = mesh.len(),
        tests
    ));
    frame.result("count", spheres.len());
    frame.result("tests", tests);
}

//! Break it: with culling on, separate calls lose every second triangle of a strip.

use super::vertex;
use crate::prelude::*;

pub static FIGURE: Figure = Figure {
    name: "strip-winding",
    inputs: &[
        super::end(8.0),
        Input::choice("way", &["whole", "strips"]),
        Input::choice("culling", &["off", "on"]),
    ],
    solution: Some(pose!(end = [4, -1.5, 0], way = { "strips" }, culling = { "on" })),
    draw,
    ..super::PAPER
};

fn draw(frame: &mut Frame) {
    let ((count, tally), culling) = (super::run(frame), frame.choice("culling") == "on");
    let mut lost = 0;
    for corners in tally.drawn.iter().map(|corners| corners.map(vertex)) {
        let (front, middle) = (lit_by_face(corners).z > 0.0, centroid(corners.into()));
        let (ink, alpha) =
            if front { (Ink::Front, 0.5) } else { (Ink::Back, if culling { 0.0 } else { 0.35 }) };
        frame.flat_triangle(corners.into(), ink, alpha);
        let [a, b, c] = corners.map(|p| p.lerp(middle, 0.55));
        frame.scene.path(&[a, b, c], Ink::of(front)).thin();
        frame.scene.arrow(c, c.lerp(a, 0.75), Ink::of(front)).thin();
        lost += usize::from(culling && !front);
    }
    frame.judge(lost > 0);
    frame.check(lost == 0, say!("shown", shown = count as usize - lost, count = count as usize));
    frame.result("lost", lost);
}

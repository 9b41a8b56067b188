//! The dot product is positive on the side of the origin that `u` points to.

use crate::prelude::*;

pub static FIGURE: Figure = Figure {
    name: "dot-product",
    inputs: &[super::tip("u", Ink::Point, [3.0, 1.0]), super::tip("v", Ink::Point, [1.0, 3.0])],
    presets: &[
        Preset("square", pose!(u = [3, 1, 0], v = [-1, 3, 0])),
        Preset("same", pose!(u = [4, 3, 0], v = [4, 3, 0])),
    ],
    listings: &["dot"],
    draw,
    ..super::PAPER
};

fn draw(frame: &mut Frame) {
    frame.graph_paper(1.0);
    let [u, v] = super::arrows(frame);
    let dot = classic::vectors::dot(u, v, frame);

    if let Some(ahead) = u.try_normalize() {
        let across = 20.0 * Vec3::Z.cross(ahead);
        for (sign, ink, key) in [(1.0, Ink::Yes, "positive"), (-1.0, Ink::No, "negative")] {
            let far = 20.0 * sign * ahead;
            frame.scene.patch(&[across, across + far, far - across, -across], ink, 0.2).fading();
            frame.label(1.7 * sign * ahead - 0.085 * across, Vec3::ZERO, ink, say!(key));
        }
        frame.scene.endless(Vec3::ZERO, across, Ink::Text);
    }
    if dot == 0.0 {
        frame.scene.right_angle(Vec3::ZERO, u, v, Ink::Text);
    }
    let step = frame
        .seen()
        .last("dot.add")
        .filter(|_| !frame.seen().overview)
        .map(|step| step.count("axis"));
    if let Some(axis) = step {
        for tip in [u, v] {
            frame.scene.line(tip, tip - tip * Vec3::AXES[axis], Ink::Edge).bold();
        }
    }
    frame.note(say!("sum", ux = u.x, vx = v.x, uy = u.y, vy = v.y, dot));
    frame.result("dot", dot);
}

//! Break it: a hit on a sphere that is behind the ray.

use super::RADIUS;
use crate::prelude::*;

const AIM: [Input; 2] = super::aim([-10.0, 3.0], [10.0, 3.0]);

pub static FIGURE: Figure = Figure {
    name: "entry-exit",
    inputs: &[AIM[0], AIM[1], METHOD],
    presets: &[
        Preset("miss", pose!(point = [-10, 6, 0], target = [10, 6, 0])),
        Preset("within", pose!(point = [-1.5, 3, 0], target = [10, 3, 0])),
        Preset("bullseye", pose!(point = [-6, -6, 0], target = [6, 6, 0])),
    ],
    listings: &["pythagoras", "stable"],
    solution: Some(pose!(point = [8, 3, 0], target = [12, 3, 0], method = { "classic" })),
    draw,
    ..super::PAPER
};

fn draw(frame: &mut Frame) {
    let ((p, v), repaired) = (super::line(frame), is_repaired(frame));
    let roots = classic::stable_line_sphere(p, v, Vec3::ZERO, RADIUS, &mut ());
    let truth = roots.map(|roots| p + super::first(roots) * v);
    let mut answer = truth;
    if repaired {
        classic::stable_line_sphere(p, v, Vec3::ZERO, RADIUS, frame);
        for (t, key) in roots.iter().flat_map(|&(entry, exit)| [(entry, "entry"), (exit, "exit")]) {
            frame.scene.dot(p + t * v, Ink::Contact).hollow(Some(p + t * v) != truth);
            frame.label(p + t * v, p + t * v, Ink::Contact, say!(key));
        }
    } else {
        let h = classic::line_sphere(p, v, Vec3::ZERO, RADIUS, classic::Reading::FromCenter, frame);
        frame.mark(h, h, Ink::Foot, "H");
        truth
            .filter(|q| h.is_nan() || q.distance(h) > 0.01)
            .inspect(|&q| frame.flag(q, q, "first-touch"));
        answer = Some(h);
    }

    let key = match (answer, truth) {
        (Some(h), None) if h.is_nan() => "miss-nan",
        (Some(h), Some(_)) if h.is_nan() => "hit-nan",
        (Some(_), None) => "behind",
        (Some(h), Some(q)) if h.distance(q) > 0.01 => "far-side",
        (Some(_), Some(_)) => "first",
        (None, _) => "none",
    };
    frame.judge(key == "behind");
    frame.check(matches!(key, "first" | "none"), say!(key));
    frame.result("hit", answer);
}

//! Write it yourself: `raySphere(p, v, o, r)`.

use super::RADIUS;
use crate::prelude::*;

pub static FIGURE: Figure = Figure {
    name: "ray-sphere-exercise",
    inputs: &super::aim([-10.0, 3.0], [10.0, 1.0]),
    presets: &[
        Preset("ordinary", &[]),
        Preset("miss", pose!(point = [-10, 7, 0], target = [10, 6, 0])),
        Preset("behind", pose!(point = [7, 3, 0], target = [11, 3, 0])),
        Preset("within", pose!(point = [-2, 2.5, 0])),
    ],
    draw,
    ..super::PAPER
};

fn draw(frame: &mut Frame) {
    let (p, v) = super::line(frame);
    let roots = plumbline::geometry::ray_sphere(
        p.into(),
        v.into(),
        glam::DVec3::ZERO,
        RADIUS.into(),
        &mut (),
    );
    let t =
        roots.map(|(entry, exit)| super::first((entry as f32, exit as f32))).filter(|&t| t >= 0.0);
    // The sphere is passed off the origin, so that code which ignores `o` fails.
    let o = vec3(2.0, -1.0, 4.0);
    frame.number_exercise(vec![(p + o).into(), v.into(), o.into(), RADIUS.into()], t, p, v);
}

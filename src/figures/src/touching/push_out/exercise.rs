//! Write it yourself: `pushOut(c, q, r, n)`.

use crate::prelude::*;

const FLOOR: Triangle = Triangle::new([-3.0, 1.0, 2.0], [2.0, 1.0, 2.0], [-0.5, 1.0, -2.5]);

pub static FIGURE: Figure = Figure {
    name: "push-out-exercise",
    inputs: &[
        Input::sphere(vec3(-0.5, 1.5, 0.5), [[-3.0, 1.0, -2.5], [3.0, 2.5, 2.5]]),
        Input::radius(1.25, [0.5, 1.5], 0.05),
    ],
    presets: &[
        Preset("ordinary", &[]),
        Preset("edge", pose!(center = [1.5, 1.25, 0])),
        Preset("clear", pose!(center = [0, 2.5, 0.5], radius = 1)),
        Preset("on-surface", pose!(center = [-0.5, 1, 0.5])),
    ],
    draw,
    ..slope::STAGE
};

fn draw(frame: &mut Frame) {
    let (c, r) = (frame.point("center"), frame.number("radius"));
    let nearest = repaired::closest_point(FLOOR, c, &mut ());
    let pushed = repaired::push_out(FLOOR, c + Vec3::Y, c, nearest.point, r, &mut ());
    let end = if nearest.distance < r { pushed } else { c };
    frame.triangle(FLOOR);
    frame.scene.sphere(c, r, Ink::Sphere).ghost();
    frame.scene.sphere(end, r, Ink::Sphere);
    frame.scene.dot(c, Ink::Sphere);
    frame.contact(c, nearest.point);
    frame.point_exercise(vec![c.into(), nearest.point.into(), r.into(), Vec3::Y.into()], end);
}

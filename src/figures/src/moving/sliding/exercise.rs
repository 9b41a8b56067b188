//! Write it yourself: `slide(d, n0, n1)`.

use crate::prelude::*;

pub static FIGURE: Figure = Figure {
    name: "sliding-exercise",
    camera: Camera::new([0.0, 0.0, 0.0], 8.0, 22.0, 22.0),
    inputs: &[
        Input::point(
            "target",
            Ink::Move,
            vec3(2.5, -0.5, 0.5),
            [[-2.75, -2.25, -2.5], [2.75, 1.75, 2.5]],
        ),
        Input::slider("angle", Ink::Triangle, 120.0, [50.0, 180.0], 5.0),
    ],
    presets: &[
        Preset("ordinary", &[]),
        Preset("free", pose!(target = [0.5, 1.5, 0])),
        Preset("crease", pose!(target = [0.5, -2, 2])),
        Preset("sharp", pose!(target = [2, -1.5, 1.5], angle = 60)),
        Preset("flat", pose!(target = [1, -1.5, 2], angle = 180)),
    ],
    draw,
    ..Figure::PLAIN
};

fn draw(frame: &mut Frame) {
    let (d, (sine, cosine)) =
        (frame.point("target"), (90.0 - 0.5 * frame.number("angle")).to_radians().sin_cos());
    let normals = [vec3(sine, cosine, 0.0), vec3(-sine, cosine, 0.0)];
    let tip = -0.6 / cosine * Vec3::Y;
    for side in [-1.0, 1.0] {
        frame.triangle(
            [tip - 2.5 * Vec3::Z, tip + 2.5 * Vec3::Z, tip + 3.2 * vec3(side * cosine, sine, 0.0)]
                .into(),
        );
    }
    let slid = super::allowed(d, normals, &mut ());
    frame.scene.sphere(Vec3::ZERO, 0.6, Ink::Sphere);
    frame.scene.arrow(Vec3::ZERO, d, Ink::Move).width(1.5).dashed();
    frame.mark(d, d, Ink::Move, "d");
    frame.scene.line(Vec3::ZERO, slid, Ink::Yes).bold();
    frame.point_exercise(vec![d.into(), normals[0].into(), normals[1].into()], slid);
}

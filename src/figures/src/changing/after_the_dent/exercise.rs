//! Write it yourself: `vertexNormal(p, ring)`.

use crate::prelude::*;

const RING: [Vec3; 5] = [
    vec3(3.0, 1.0, 0.0),
    vec3(0.5, 1.0, -1.0),
    vec3(-1.5, 1.0, -1.5),
    vec3(-1.5, 1.5, 1.0),
    vec3(0.5, 0.5, 2.5),
];

pub static FIGURE: Figure = Figure {
    name: "after-the-dent-exercise",
    inputs: &[
        Input::point(
            "point",
            Ink::Foot,
            vec3(0.0, 0.4, 0.25),
            [[-1.0, 0.0, -0.75], [1.5, 2.5, 1.0]],
        ),
        Input::slider("size", Ink::Triangle, 1.0, [0.0, 1.25], 0.25),
    ],
    presets: &[
        Preset("ordinary", &[]),
        Preset("peak", pose!(point = [0.5, 2.25, 0])),
        Preset("no-area", pose!(size = 0)),
    ],
    draw,
    ..slope::STAGE
};

fn draw(frame: &mut Frame) {
    let p = frame.point("point");
    let ring = RING.map(|corner| p + (corner - p) * frame.number("size"));
    let indices: Vec<[u32; 3]> = (0..5).map(|i| [5, i, (i + 1) % 5]).collect();
    let Ok(mesh) = plumbline::Mesh::new([&ring[..], &[p]].concat(), indices) else { return };
    for i in 0..5 {
        frame.triangle([p, ring[i], ring[(i + 1) % 5]].into());
    }
    let n = mesh.normals()[5];
    frame.scene.arrow(p, p + 1.6 * n, Ink::Normal);
    frame.mark(p, Vec3::NEG_Y, Ink::Foot, "P");
    frame.exercise(vec![p.into(), Vec::from(ring).into()], "vector", n, |answer| match answer {
        Answer::Point(n) => Some(p + 1.8 * n),
        _ => None,
    });
}

//! Break it: a roof and a floor undo each other's push.

use super::row::{Row, ends};
use crate::prelude::*;
use classic::cases::{SUBSTEP_CLOSED_WEDGE, SUBSTEP_WEDGE};

const ENDS: [Input; 2] = ends(
    (SUBSTEP_WEDGE.center, [[-4.0, 10.0, 0.0], [16.0, 10.0, 0.0]]),
    (vec3(36.0, 10.0, 0.0), [[0.0, 10.0, 0.0], [98.0, 10.0, 0.0]]),
    0.5,
);
const LEVEL: Freedom = Freedom::Line(Vec3::X);

pub static FIGURE: Figure = Figure {
    name: "substep-wedge",
    camera: Camera::new([48.0, 14.0, 0.0], 126.0, -3.0, 2.5),
    aspect: 2.2,
    inputs: &[
        ENDS[0].keeping_to(LEVEL),
        ENDS[1].keeping_to(LEVEL),
        Input::choice("wedge", &["open", "sealed"]),
    ],
    presets: &[Preset(
        "through-roof",
        &[
            ("center", Setting::Point(SUBSTEP_CLOSED_WEDGE.center)),
            ("target", Setting::Point(SUBSTEP_CLOSED_WEDGE.target())),
            ("wedge", Setting::Choice("sealed")),
        ],
    )],
    solution: Some(&[
        ("center", Setting::Point(SUBSTEP_WEDGE.center)),
        ("target", Setting::Point(SUBSTEP_WEDGE.target())),
        ("wedge", Setting::Choice("open")),
    ]),
    draw,
    ..Figure::PLAIN
};

fn draw(frame: &mut Frame) {
    let case = if frame.choice("wedge") == "open" { SUBSTEP_WEDGE } else { SUBSTEP_CLOSED_WEDGE };
    let row = Row::new(frame, case.mesh, case.radius);
    let spheres = row.show(frame);
    let (end, [peak, lip, _]) = (row.end(&spheres), case.mesh[0].corners);

    let lip = lip.with_z(0.0);
    if lip.y > 0.0 {
        frame.scene.line(lip, lip.with_y(0.0), Ink::Text).thin();
        frame.label(lip.with_y(0.0), Vec3::NEG_Y, Ink::Text, say!("gap", gap = lip.y));
    }

    let over_the_roof = (lip - peak).cross(end - peak).z > 0.0;
    let broken = (end.x > lip.x || over_the_roof) && row.sweep().is_some();
    frame.judge(broken);
    let gap = |&triangle| repaired::closest_point(triangle, end, &mut ()).distance;
    let depth = case.radius - case.mesh.iter().map(gap).fold(case.radius, f32::min);
    let stuck = !broken && depth > 0.01 * case.radius;
    let verdict = if stuck { say!("stuck", depth) } else { say!("ends", out = broken) };
    frame.check(!broken && !stuck, verdict);
    frame.result("stuck", stuck);
    row.show_sweep(frame, broken || stuck);
}

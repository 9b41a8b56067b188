//! Break it: an edge fits in the notch between two spheres.

use super::row::{Row, SPACING, ends};
use crate::prelude::*;
use classic::cases::{Case, SUBSTEP_GRAZE};

const CASE: Case = SUBSTEP_GRAZE;
const ENDS: [Input; 2] = ends(
    (vec3(-8.0, -3.0, 0.0), [[-14.0, -8.0, 0.0], [0.0, 8.0, 0.0]]),
    (vec3(22.0, -3.0, 0.0), [[0.0, -10.0, 0.0], [26.0, 8.0, 0.0]]),
    0.25,
);

pub static FIGURE: Figure = Figure {
    name: "substep-graze",
    camera: Camera::new([7.0, -3.0, 0.0], 60.0, -5.0, 1.0),
    aspect: 1.45,
    inputs: &[ENDS[0], ENDS[1], SPACING],
    solution: Some(&[
        ("center", Setting::Point(CASE.center)),
        ("target", Setting::Point(CASE.target())),
        ("spacing", Setting::Choice("whole")),
    ]),
    draw,
    ..Figure::PLAIN
};

fn draw(frame: &mut Frame) {
    let row = Row::new(frame, CASE.mesh, CASE.radius).spaced_by(frame);
    let pushed = row.show(frame).iter().filter(|[before, after]| before != after).count();

    // The sides of the volume that the sphere really passes through.
    let side = (row.target - row.start).normalize_or_zero().cross(Vec3::Z) * row.r;
    for side in [side, -side] {
        frame.scene.line(row.start + side, row.target + side, Ink::Move).thin().alpha(0.7);
    }

    let broken = pushed == 0 && row.sweep().is_some();
    frame.judge(broken);
    frame.check(!broken, say!("tally", touched = pushed > 0, pushed));
    row.show_sweep(frame, broken);
}

//! Break it: a step of one whole radius puts the centre on the floor.

use super::row::{Row, SPACING, ends};
use crate::prelude::*;
use classic::cases::{Case, SUBSTEP_CENTRE_ON_PLANE};

const CASE: Case = SUBSTEP_CENTRE_ON_PLANE;
const ENDS: [Input; 2] = ends(
    (vec3(-10.0, 16.0, 0.0), [[-16.0, 10.0, 0.0], [24.0, 30.0, 0.0]]),
    (vec3(18.0, -12.0, 0.0), [[-16.0, -24.0, 0.0], [28.0, 30.0, 0.0]]),
    2.0,
);

pub static FIGURE: Figure = Figure {
    name: "through-the-floor",
    camera: Camera::new([8.0, 3.0, 0.0], 82.0, -8.0, 22.0),
    inputs: &[ENDS[0], ENDS[1], SPACING],
    listings: &["substep"],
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
    let spheres = row.show(frame);
    let end = row.end(&spheres);

    let broken = (end.is_nan() || end.y < 0.0) && row.sweep().is_some();
    frame.judge(broken);
    frame.check(!broken, say!("ends", end));
    row.show_sweep(frame, broken);
}

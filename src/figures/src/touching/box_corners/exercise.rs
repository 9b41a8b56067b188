//! Write it yourself: `cut(from, to, t0, n)`.

use crate::prelude::*;

const SHEET: Triangle = Triangle::new([-3.0, 1.5, 2.0], [3.0, 1.5, 2.0], [0.0, 1.5, -3.0]);

pub static FIGURE: Figure = Figure {
    name: "box-corners-exercise",
    inputs: &super::ENDS,
    presets: &[
        Preset("ordinary", &[]),
        Preset("upwards", pose!(start = [-1, 0.25, 1], target = [1.5, 3, 0])),
        Preset("short", pose!(target = [1, 2.25, 0])),
        Preset("parallel", pose!(start = [-2, 1.5, 0], target = [2, 1.5, 0])),
    ],
    draw,
    ..slope::STAGE
};

fn draw(frame: &mut Frame) {
    let [from, to] = frame.points(["start", "target"]);
    // A triangle this large stands for its whole plane.
    let plane = Triangle::from(SHEET.corners.map(|p| p * vec3(99.0, 1.0, 99.0)));
    frame.sheet(1.5 * Vec3::Y, Vec3::Y, 2.9, Ink::Triangle);
    frame.scene.disc(1.5 * Vec3::Y, Vec3::Y, 2.6, Ink::Front, 0.3);
    frame.wish(from, to);
    let arguments = vec![from.into(), to.into(), SHEET.corners[0].into(), Vec3::Y.into()];
    frame.point_exercise(arguments, classic::cut_segment(plane.into(), from, to, &mut ()));
}

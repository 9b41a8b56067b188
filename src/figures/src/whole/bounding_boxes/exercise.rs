//! Write it yourself: `boxDistance(low, high, p)`.

use super::BOX;
use crate::prelude::*;

pub static FIGURE: Figure = Figure {
    name: "bounding-boxes-exercise",
    inputs: &[super::POINT],
    presets: &[
        Preset("ordinary", &[]),
        Preset("face", pose!(point = [-0.5, 3, 0])),
        Preset("corner", pose!(point = [-3.25, 2.5, -2.5])),
        Preset("within", pose!(point = [-0.5, 0.75, 0])),
    ],
    draw,
    ..super::STAGE
};

fn draw(frame: &mut Frame) {
    let p = frame.point("point");
    let way = (p.clamp(BOX.low, BOX.high) - p).normalize_or(Vec3::Y);
    let distance = classic::ground::distance_to_box(BOX, p, &mut ());
    frame.scene.cuboid(BOX.low, BOX.high, Ink::Box);
    frame.scene.line(p, p + distance * way, Ink::Contact);
    frame.scene.drop_line(p);
    frame.mark(p, Vec3::X, Ink::Foot, "P");
    frame.number_exercise(vec![BOX.low.into(), BOX.high.into(), p.into()], distance, p, way);
}

//! A query on its way down the tree.

use crate::prelude::*;

pub static FIGURE: Figure = Figure {
    name: "box-tree",
    inputs: &[super::sphere([2.6, 1.4]), Input::radius(0.7, [0.3, 8.0], 0.1)],
    presets: &[Preset("everything", pose!(center = [0, 0, 0], radius = 8))],
    listings: &["descend"],
    draw,
    ..super::PAPER
};

fn draw(frame: &mut Frame) {
    let ((mesh, tree), c, r) =
        (super::stones_and_sphere(frame, 64), frame.point("center"), frame.number("radius"));
    let mut found = Vec::new();
    let (tests, seen) = (classic::tree::descend(&tree, c, r, &mut found, frame), frame.seen());
    for step in seen.all("descend.test") {
        super::tested_box(frame, step.vector("low"), step.vector("high"), step.flag("near"));
    }
    if let Some(step) = seen.last("descend.test").filter(|_| !seen.overview) {
        frame.rectangle(step.vector("low"), step.vector("high"), Ink::of(step.flag("near")), 0.18);
    }
    for step in seen.all("descend.leaf") {
        frame.flat_triangle(mesh[step.count("i")], Ink::Contact, 0.85);
    }
    frame.note(say!("tally", tests, found = found.len(), total = mesh.len()));
    frame.result("tests", tests);
    frame.result("found", found);
}

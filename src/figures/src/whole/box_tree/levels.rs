//! The tree, one level at a time.

use crate::prelude::*;

pub static FIGURE: Figure = Figure {
    name: "tree-levels",
    inputs: &[
        super::sphere([2.6, 1.4]),
        Input::slider("level", Ink::Box, 2.0, [0.0, 6.0], 1.0),
        Input::radius(0.7, [0.3, 2.0], 0.1),
    ],
    draw,
    ..super::PAPER
};

fn draw(frame: &mut Frame) {
    let ((mesh, tree), c, r) =
        (super::stones_and_sphere(frame, 64), frame.point("center"), frame.number("radius"));
    let (level, mut met) = (tree.level(frame.number("level") as usize), 0);
    for &&classic::tree::Node { bounds, .. } in &level {
        let near = classic::ground::distance_to_box(bounds, c, &mut ()) <= r;
        frame.rectangle(
            bounds.low,
            bounds.high,
            if near { Ink::Contact } else { Ink::Box },
            if near { 0.14 } else { 0.04 },
        );
        met += usize::from(near);
    }
    let each = mesh.len() / level.len();
    frame.note(say!("tally", boxes = level.len(), each));
    frame.note(say!("left", met, left = met * each, total = mesh.len()));
    frame.result("boxes", level.len());
    frame.result("met", met);
}

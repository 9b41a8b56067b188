//! Write it yourself: `boxesTested(node, c, r)`.

use crate::prelude::*;
use classic::tree::{Node, descend};

pub static FIGURE: Figure = Figure {
    name: "box-tree-exercise",
    inputs: &[super::sphere([2.6, 1.4]), Input::radius(1.2, [0.3, 3.0], 0.1)],
    presets: &[
        Preset("ordinary", &[]),
        Preset("outside", pose!(center = [-8, 5.2, 0], radius = 0.3)),
        Preset("wide", pose!(center = [0, 0, 0], radius = 3)),
    ],
    draw,
    ..super::PAPER
};

fn plain(node: &Node) -> Datum {
    let children = Datum::List(node.children.iter().map(plain).collect());
    Datum::Record(vec![
        ("low", node.bounds.low.into()),
        ("high", node.bounds.high.into()),
        ("children", children),
    ])
}

fn draw(frame: &mut Frame) {
    let ((_, tree), c, r) =
        (super::stones_and_sphere(frame, 16), frame.point("center"), frame.number("radius"));
    let near = |node: &&Node| classic::ground::distance_to_box(node.bounds, c, &mut ()) <= r;
    let opened: Vec<&Node> = (0..4).flat_map(|depth| tree.level(depth)).filter(near).collect();
    for node in opened.iter().flat_map(|node| &node.children).chain([&tree]) {
        super::tested_box(frame, node.bounds.low, node.bounds.high, near(&node));
    }
    let tests = descend(&tree, c, r, &mut Vec::new(), &mut ());
    frame.exercise(vec![plain(&tree), c.into(), r.into()], "number", tests as f32, |_| None);
}

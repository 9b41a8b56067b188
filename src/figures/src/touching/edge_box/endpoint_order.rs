//! Break it: taking whole endpoints as "low" and "high" empties the box.

use super::boxes::show_edge_box;
use crate::prelude::*;
use classic::cases::{Case, EDGE_BOX_ORIGIN_ORDER};
use classic::{Order, Rules};

const CASE: Case = EDGE_BOX_ORIGIN_ORDER;

pub static FIGURE: Figure = Figure {
    name: "endpoint-order",
    camera: Camera::new([18.0, 0.0, 11.0], 78.0, -14.0, 50.0),
    ground: Some(Ground { height: -4.0, cell: 10.0 }),
    inputs: &[
        Input::sphere(vec3(21.0, 0.0, -6.0), [[-20.0, 0.0, -25.0], [60.0, 0.0, 50.0]])
            .keeping_to(Freedom::Plane(Vec3::Y)),
        Input::choice("order", &["endpoints", "per-axis"]),
    ],
    listings: &["edges"],
    solution: Some(&[
        ("center", Setting::Point(CASE.center)),
        ("order", Setting::Choice("endpoints")),
    ]),
    draw,
    ..Figure::PLAIN
};

fn draw(frame: &mut Frame) {
    let (triangle, c, r) = (CASE.mesh[0], frame.point("center"), CASE.radius);
    let order =
        if frame.choice("order") == "endpoints" { Order::Endpoints } else { Order::PerAxis };
    let rules = Rules { order, ..Rules::default() };
    let edges = triangle.edges();
    let repaired = edges.map(|(a, b)| repaired::closest_on_segment(a, b, c, &mut ()));
    let gap = |edge: usize| c.distance(repaired[edge].0);
    let nearest = (0..3).min_by(|&i, &j| gap(i).total_cmp(&gap(j))).unwrap_or(0);
    show_edge_box(frame, triangle, nearest, (c, r), rules);
    frame.label(Vec3::ZERO, Vec3::NEG_X, Ink::Text, say!("origin"));
    frame.axes(vec3(40.0, 0.0, 36.0), 6.0);

    // Only the edge on show is judged. The face or another edge may hide its fault.
    let kept = frame.whole_run().passes("edges.foot")[nearest].has("edges.keep");
    let t = repaired[nearest].1;
    frame.judge(!kept && gap(nearest) <= r && 0.0 < t && t < 1.0);
}

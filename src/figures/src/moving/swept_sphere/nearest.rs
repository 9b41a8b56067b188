//! Break it: the moment at which two lines are nearest is not the first touch.

use super::EDGE;
use crate::prelude::*;

const R: f32 = 0.9;

pub static FIGURE: Figure = Figure {
    name: "nearest-moment",
    inputs: &super::path(vec3(-3.6, 2.2, 0.0), vec3(3.2, 1.7, 0.0)),
    listings: &["nearest"],
    solution: Some(pose!(center = [-3.6, 2.2, 0], target = [-0.35, 1.75, 0])),
    draw,
    ..super::STAGE
};

fn draw(frame: &mut Frame) {
    let (c, d) = super::edge_and_move(frame, R);
    let guess = classic::nearest_moment(EDGE.0, EDGE.1, c, R, d, frame);
    let truth = super::edge_time(c, R, d, &mut ());
    frame.judge(guess.is_none() && truth.is_some_and(|t| t > 0.0));

    let end = c + guess.unwrap_or(1.0) * d;
    let (g, _) = repaired::closest_on_segment(EDGE.0, EDGE.1, end, &mut ());
    frame.scene.sphere(end, R, Ink::Sphere);
    frame.scene.dot(end, Ink::Sphere);
    frame.scene.line(end, g, Ink::Contact);
    if let Some(t) = truth {
        frame.scene.sphere(c + t * d, R, Ink::Yes).ghost();
        frame.mark(c + t * d, Vec3::Y, Ink::Yes, say!("first-touch"));
    }
    let depth = (R - end.distance(g)).max(0.0);
    frame.check(
        depth < 0.01 && guess.is_some() == truth.is_some(),
        say!("stops", stops = guess.is_some(), depth),
    );
    frame.result("guess", guess);
    frame.result("time", truth);
}

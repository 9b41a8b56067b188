//! Break it: a spike fits between the corners' paths.

use crate::prelude::*;
use classic::cases::{SPIKE, SPIKE_BOX, SPIKE_MOVE};

pub static FIGURE: Figure = Figure {
    name: "box-spike",
    camera: Camera::new([0.0, 4.0, 0.0], 21.0, 20.0, 20.0),
    ground: Some(Ground { height: 0.0, cell: 2.0 }),
    inputs: &[
        Input::point(
            "start",
            Ink::Sphere,
            vec3(-4.5, 8.0, 0.0),
            [[-7.0, 8.0, -5.0], [7.0, 8.0, 5.0]],
        )
        .keeping_to(Freedom::Plane(Vec3::Y))
        .snapping(0.25),
        METHOD,
    ],
    listings: &["corners"],
    solution: Some(pose!(start = [0, 8, 0], method = { "classic" })),
    draw,
    ..Figure::PLAIN
};

fn draw(frame: &mut Frame) {
    let start = frame.point("start");
    let bounds = super::moved(SPIKE_BOX, start.with_y(0.0));
    let time = classic::box_time(bounds, SPIKE_MOVE, SPIKE);
    let stop = time.filter(|_| is_repaired(frame));
    let hits = super::eight_paths(frame, bounds, stop.unwrap_or(1.0) * SPIKE_MOVE, SPIKE);
    let broken = hits == 0 && time.is_some() && stop.is_none();
    frame.judge(broken);
    frame.scene.dot(start, Ink::Sphere);
    if broken {
        let [a, b, tip] = SPIKE.corners;
        frame.flag(
            if (bounds.low.x..=bounds.high.x).contains(&tip.x) {
                tip
            } else if start.x < 0.0 {
                a
            } else {
                b
            },
            Vec3::X,
            "missed",
        );
    }
    frame.check(hits > 0 || time.is_none(), say!("tally", hit = hits > 0, hits));
    frame.check(
        true,
        say!("truth", touches = time.is_some(), percent = (100.0 * time.unwrap_or(0.0)) as usize),
    );
    frame.result("time", time);
}

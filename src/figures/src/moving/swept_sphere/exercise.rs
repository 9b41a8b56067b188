//! Write it yourself: `edgeTime(a, b, c, r, d)`.

use super::EDGE;
use crate::prelude::*;

const R: f32 = 0.9;

pub static FIGURE: Figure = Figure {
    name: "swept-sphere-exercise",
    // The start stays clear of the cylinder.
    inputs: &[
        Input::sphere(vec3(-3.4, 3.0, 1.0), [[-4.5, 0.0, -3.5], [-2.0, 4.5, 3.5]]),
        Input::point("target", Ink::Move, vec3(2.6, 0.6, -1.0), super::REACH),
    ],
    presets: &[
        Preset("ordinary", &[]),
        Preset("short", pose!(target = [-1.6, 2.25, 0.5])),
        Preset("past-end", pose!(center = [-3.4, 2.6, 3.2], target = [2.2, 0.8, 3.2])),
        Preset("leaving", pose!(center = [-2, 2, 0], target = [-4, 2.5, 0])),
        Preset("parallel", pose!(center = [-3, 2, 2], target = [-2, 2, -2])),
    ],
    draw,
    ..super::STAGE
};

fn draw(frame: &mut Frame) {
    let (c, d) = super::edge_and_move(frame, R);
    let time = super::edge_time(c, R, d, &mut ());
    frame.scene.sphere(c + time.unwrap_or(1.0) * d, R, Ink::Sphere);
    frame.number_exercise(
        vec![EDGE.0.into(), EDGE.1.into(), c.into(), R.into(), d.into()],
        time,
        c,
        d,
    );
}

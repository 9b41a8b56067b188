//! The five submissions, one call at a time.

use super::vertex;
use crate::prelude::*;

pub static FIGURE: Figure = Figure {
    name: "submissions",
    inputs: &[
        super::end(6.0),
        Input::choice("way", &["strips", "lists", "vertices", "indices", "indexed"]),
    ],
    listings: &["submit"],
    draw,
    ..super::PAPER
};

fn draw(frame: &mut Frame) {
    let ((count, tally), seen) = (super::run(frame), frame.seen());
    let calls = seen.all("submit.strip").chain(seen.all("submit.list")).count() as u32;
    let finished = seen.steps.iter().any(|step| step.key.starts_with("submit.after"));
    let sent = seen.all("submit.vertex").chain(seen.all("submit.index")).count() as u32;
    for i in 0..count {
        let alpha = if !seen.overview && i + 1 == calls {
            0.9
        } else if finished || i < calls {
            0.45
        } else {
            0.0
        };
        frame.flat_triangle([i, i + 1, i + 2].map(vertex).into(), Ink::Front, alpha);
    }
    for i in 0..count + 2 {
        let waiting = tally.writes > 1 && i >= sent;
        frame.scene.dot(vertex(i), Ink::Triangle).hollow(waiting);
        frame.label(
            vertex(i),
            if i.is_multiple_of(2) { Vec3::Y } else { Vec3::NEG_Y },
            Ink::Triangle,
            i as usize,
        );
    }
    frame.note(say!("tally", count = count as usize, calls = tally.calls, writes = tally.writes));
    frame.result("calls", tally.calls);
    frame.result("writes", tally.writes);
}

//! Setting the classic answer beside the repaired one.

use crate::prelude::*;
use classic::Rules;
use classic::repaired::Closest;

/// Which of the two methods the figure draws and steps through.
pub const METHOD: Input = Input::choice("method", &["classic", "repaired"]);

pub fn is_repaired(frame: &Frame) -> bool {
    frame.choice("method") == "repaired"
}

/// Runs both touch tests on one pose, ticks or crosses each in the readout, and returns the
/// classic answer and the repaired one.
pub fn compare(
    frame: &mut Frame,
    triangle: Triangle,
    (c, r): (Vec3, f32),
    rules: Rules,
) -> (Option<Vec3>, Option<Closest>) {
    let classic = classic::touch(triangle.into(), c, r, rules, &mut ());
    let repaired = repaired::touch(triangle, c, r, &mut ());
    let truth = repaired.map(|found| found.point);
    for (key, point) in [("classic", classic), ("repaired", truth)] {
        let gap = point.map_or(0.0, |q| c.distance(q));
        let right = match (point, truth) {
            (Some(q), Some(nearest)) => q.distance(nearest) < 1e-3 * r,
            _ => point == truth,
        };
        frame.check(right, say!(key, touching = point.is_some(), gap));
        frame.result(key, point);
    }
    (classic, repaired)
}

impl Frame {
    /// The contact `q`, joined to the centre.
    pub fn contact(&mut self, c: Vec3, q: Vec3) {
        self.scene.line(c, q, Ink::Contact).width(2.25);
        self.mark(q, (q - c).normalize_or(Vec3::X), Ink::Contact, "Q");
    }

    /// Rings a point at which the classic method is wrong, and says how.
    pub fn flag(&mut self, at: Vec3, side: Vec3, key: &'static str) {
        self.scene.sphere(at, 0.75 * self.scene.tick, Ink::No).ghost();
        self.scene.dot(at, Ink::No);
        self.label(at + side.normalize_or_zero() * 0.6 * self.scene.tick, side, Ink::No, say!(key));
    }
}

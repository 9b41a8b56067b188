//! How a character moves.

use crate::{Error, error};

/// How a [`Character`](crate::Character) moves. Any of it may change
/// between steps.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// The radius of its sphere. It must be more than zero.
    pub radius: f64,
    /// Its downward acceleration, in units a second each second.
    pub gravity: f64,
    /// Its upward speed at the start of a jump. The jump's height is
    /// `jump_speed² / (2 · gravity)`.
    pub jump_speed: f64,
    /// The steepest ground that it can stand and walk on, in degrees,
    /// from 0 to 89.
    pub max_slope: f64,
    /// The tallest step that it rolls over, up to 0.9 of the radius.
    /// Whatever this is, it rolls over an edge that it meets at less
    /// than `max_slope`.
    pub step_height: f64,
    /// How far it is pulled down to stay on ground that falls away as
    /// it walks.
    pub snap_distance: f64,
}

impl Settings {
    /// Settings in proportion to the radius. For a radius of 0.5,
    /// gravity is 20, a jump is 1.6 high, the slope limit is 45°, and
    /// steps and snapping are 0.3.
    pub fn new(radius: f64) -> Self {
        Self {
            radius,
            gravity: 40.0 * radius,
            jump_speed: 16.0 * radius,
            max_slope: 45.0,
            step_height: 0.6 * radius,
            snap_distance: 0.6 * radius,
        }
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        error::length("radius", self.radius)?;
        error::require(self.radius > 0.0, "radius", "more than zero")?;
        error::length("gravity", self.gravity)?;
        error::length("jump_speed", self.jump_speed)?;
        let slope = (0.0..=89.0).contains(&self.max_slope);
        error::require(slope, "max_slope", "from 0 to 89 degrees")?;
        let step =
            (0.0..=0.9001 * self.radius).contains(&self.step_height);
        error::require(
            step,
            "step_height",
            "from 0 to 0.9 of the radius",
        )?;
        error::length("snap_distance", self.snap_distance)
    }

    /// The cosine of the slope limit, from its series. A platform's
    /// own cosine may differ in the last bit, and part two replays.
    pub(super) fn least_ground_y(&self) -> f64 {
        let x = self.max_slope.to_radians();
        let term = |sum: f64, k: u32| {
            1.0 - sum * x * x / f64::from(2 * k * (2 * k - 1))
        };
        (1..=10).rev().fold(1.0, term)
    }
}

#[test]
fn the_series_is_the_cosine() {
    for degrees in 0..90 {
        let max_slope = f64::from(degrees);
        let y = Settings { max_slope, ..Settings::new(1.0) }
            .least_ground_y();
        assert!((y - max_slope.to_radians().cos()).abs() < 1e-14);
    }
}

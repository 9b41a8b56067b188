//! Boxes whose sides follow the axes.

use crate::Triangle;
use glam::{Vec3, vec3};
use plumbline::{Observer, see};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub low: Vec3,
    pub high: Vec3,
}

// region: bound
pub fn triangle_box(
    triangle: Triangle,
    observer: &mut impl Observer,
) -> Bounds {
    let [first, others @ ..] = triangle.corners;
    let (mut low, mut high) = (first, first);
    see!(observer, "bound.start", low, high);

    for corner in others {
        for axis in 0..3 {
            if corner[axis] < low[axis] {
                low[axis] = corner[axis];
            } else if corner[axis] > high[axis] {
                high[axis] = corner[axis];
            }
        }
        see!(observer, "bound.grow", corner, low, high);
    }
    Bounds { low, high }
}
// endregion

/// It starts above the feet, and so leaves out the end of the probe.
pub fn player_box(feet: Vec3, unit: f32) -> Bounds {
    Bounds {
        low: feet + unit * vec3(-50.0, 10.0, -15.0),
        high: feet + unit * vec3(50.0, 210.0, 15.0),
    }
}

/// Touching counts as overlap.
// region: overlap
#[inline]
pub fn overlap(
    one: Bounds,
    two: Bounds,
    observer: &mut impl Observer,
) -> bool {
    for axis in 0..3 {
        let apart = one.low[axis] > two.high[axis]
            || two.low[axis] > one.high[axis];
        see!(observer, "overlap.axis", axis, apart);
        if apart {
            see!(observer, "overlap.no");
            return false;
        }
    }
    see!(observer, "overlap.yes");
    true
}
// endregion

// region: gap
pub fn distance_to_box(
    bounds: Bounds,
    p: Vec3,
    observer: &mut impl Observer,
) -> f32 {
    let mut sum = 0.0;
    for axis in 0..3 {
        let below = bounds.low[axis] - p[axis];
        let above = p[axis] - bounds.high[axis];
        let gap = below.max(above).max(0.0);
        sum += gap * gap;
        see!(observer, "gap.axis", axis, gap, sum);
    }
    see!(observer, "gap.root", distance = sum.sqrt());
    sum.sqrt()
}
// endregion

//! Whether a point of a triangle's plane is inside the triangle.

use super::Triangle;
use crate::{Observer, see};
use glam::DVec3;

/// Whether `p`, a point of the triangle's plane, is inside the
/// triangle or on its border. `n` is the triangle's normal.
///
/// Of two neighbours that drop the same axis, at least one accepts
/// any point on their shared edge.
// region: contains
#[inline(always)]
pub fn contains(
    triangle: Triangle,
    n: DVec3,
    p: DVec3,
    observer: &mut impl Observer,
) -> bool {
    // Drop the axis on which the normal is largest.
    let axis = n.abs().max_position();
    see!(observer, "contains.axis", n, axis);

    let mut area = 0.0;
    for i in 0..3 {
        let (a, b) = triangle.edge(i);
        // Measure from p: swapping a and b only flips the sign.
        let s = turn(a - p, b - p, axis) * n[axis].signum();
        see!(observer, "contains.side", a, b, s);
        if s < 0.0 {
            see!(observer, "contains.outside");
            return false;
        }
        area += s;
    }
    see!(observer, "contains.inside", area);
    area > 0.0
}
// endregion

/// The 2D cross product of `u` and `v` with `axis` dropped.
/// Rounding can make it zero, but cannot give it the wrong sign.
#[inline]
pub(super) fn turn(u: DVec3, v: DVec3, axis: usize) -> f64 {
    u.cross(v)[axis]
}

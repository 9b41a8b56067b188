//! Whether a point of a triangle's plane is inside the triangle.

use crate::{Observer, Triangle, see};
use glam::Vec3;

/// Whether `p`, a point of the triangle's plane, is inside the
/// triangle or on its border. `n` is the triangle's normal.
///
/// Of two neighbours that drop the same axis, at least one accepts
/// any point on their shared edge.
// region: contains
#[inline]
pub fn contains(
    triangle: Triangle,
    n: Vec3,
    p: Vec3,
    observer: &mut impl Observer,
) -> bool {
    // Drop the axis on which the normal is largest.
    let axis = n.abs().max_position();
    see!(observer, "contains.axis", n, axis);

    let mut area = 0.0;
    for (a, b) in triangle.edges() {
        // Measure from p: swapping a and b only flips the sign.
        let s = turn(a - p, b - p, axis) * n[axis].signum() as f64;
        see!(observer, "contains.side", a, b, s = s as f32);
        if s < 0.0 {
            see!(observer, "contains.outside");
            return false;
        }
        area += s;
    }
    see!(observer, "contains.inside", area = area as f32);
    area > 0.0
}
// endregion

/// The 2D cross product of `u` and `v` with `axis` dropped.
/// Products of `f32` are exact in `f64`, so its sign is exact.
#[inline]
pub(crate) fn turn(u: Vec3, v: Vec3, axis: usize) -> f64 {
    u.as_dvec3().cross(v.as_dvec3())[axis]
}

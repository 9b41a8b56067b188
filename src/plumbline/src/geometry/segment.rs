//! The point of a segment that is nearest to another point.

use crate::{Observer, see};
use glam::DVec3;

/// The point of the segment from `a` to `b` that is nearest to `c`,
/// and how far along the segment it lies, from 0 to 1.
// region: segment
#[inline(always)]
pub fn closest_on_segment(
    a: DVec3,
    b: DVec3,
    c: DVec3,
    observer: &mut impl Observer,
) -> (DVec3, f64) {
    let e = b - a;
    let size = e.dot(e);
    let t = if size > 0.0 { e.dot(c - a) / size } else { 0.0 };
    see!(observer, "segment.along", a, b, t);

    let t = t.clamp(0.0, 1.0);
    let g = a + t * e;
    see!(observer, "segment.clamp", t, g);
    (g, t)
}
// endregion

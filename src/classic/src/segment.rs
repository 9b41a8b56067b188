//! A segment against a triangle.

use crate::{Plane, Stored, inside_crosses};
use glam::Vec3;
use plumbline::{Observer, see};

/// Cuts the segment with the triangle's plane. A cut inside the
/// triangle is a hit.
// region: cut
pub fn cut_segment(
    stored: Stored,
    from: Vec3,
    to: Vec3,
    observer: &mut impl Observer,
) -> Option<Vec3> {
    let Plane { normal: n, offset: k } = stored.plane;
    let (h0, h1) = (n.dot(from) + k, n.dot(to) + k);
    see!(observer, "cut.heights", h0, h1);

    let t = h0 / (h0 - h1);
    let crosses = (0.0..=1.0).contains(&t);
    see!(observer, "cut.fraction", t, crosses);
    if !crosses {
        see!(observer, "cut.short");
        return None;
    }

    let p = from + t * (to - from);
    see!(observer, "cut.point", p);

    let inside = inside_crosses(stored.triangle, n, p, observer);
    see!(observer, "cut.inside", inside);
    inside.then_some(p)
}
// endregion

//! A segment against a triangle.

use crate::{Plane, Stored, inside_crosses};
use glam::Vec3;

/// Cuts the segment with the triangle's plane. A cut inside the
/// triangle is a hit.
pub fn cut_segment(
    stored: Stored,
    from: Vec3,
    to: Vec3,
) -> Option<Vec3> {
    let Plane { normal: n, offset: k } = stored.plane;
    let (h_from, h_to) = (n.dot(from) + k, n.dot(to) + k);
    let t = h_from / (h_from - h_to);
    let cut = from + t * (to - from);
    let hit = (0.0..=1.0).contains(&t)
        && inside_crosses(stored.triangle, n, cut, &mut ());
    hit.then_some(cut)
}

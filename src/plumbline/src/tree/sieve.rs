//! Turning away four triangles at a time.
//!
//! Take any direction. No part of a triangle is nearer to a point
//! than the nearest of its corners is, measured along that direction.
//! A good direction makes this bound tight, and a bad one only makes
//! it loose. So the directions are found in `f32`, with no care for
//! degenerate triangles, and the bound still holds.
//!
//! Every function here takes corners that are measured from the point.

use super::Wide;
use glam::Vec4;

pub(super) type Corners = [Wide; 3];

/// `value`, or zero if it is less or is NaN.
#[inline(always)]
pub(super) fn positive(value: Vec4) -> Vec4 {
    Vec4::select(value.cmpgt(Vec4::ZERO), value, Vec4::ZERO)
}

/// A plane that has the whole triangle beyond it.
pub(super) struct Fence {
    /// Towards the triangle, of any length.
    pub direction: Wide,
    /// No less than the square of that length.
    pub squared: Vec4,
    /// The plane's distance, times that length.
    pub distance: Vec4,
}

impl Fence {
    #[inline(always)]
    fn across(u: Wide, &[a, b, c]: &Corners) -> Self {
        // The square of a short direction may be too small for `f32`.
        let squared = u.dot(u) + 1e-30;
        let distance = u.dot(a).min(u.dot(b)).min(u.dot(c));
        Self { direction: u, squared, distance }
    }

    /// Tight if the nearest point is on the face.
    #[inline(never)]
    pub fn of_face(corners: &Corners) -> Self {
        let [a, b, c] = *corners;
        let normal = (b - a).cross(c - a);
        Self::across(
            normal * Vec4::ONE.copysign(normal.dot(a)),
            corners,
        )
    }

    /// Tight if the nearest point is on an edge or a corner.
    #[inline(never)]
    pub fn of_rim(corners: &Corners) -> Self {
        let mut from = corners[2];
        let (mut best, mut least) = (from, Vec4::INFINITY);
        for &to in corners {
            let e = from - to;
            let t = positive(from.dot(e) / e.dot(e)).min(Vec4::ONE);
            let g = from - e * t;
            let squared = g.dot(g);
            best = Wide::select(squared.cmplt(least), g, best);
            (least, from) = (least.min(squared), to);
        }
        Self::across(best, corners)
    }
}

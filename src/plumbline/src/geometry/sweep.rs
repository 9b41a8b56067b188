//! A moving sphere against a triangle, solved exactly.
//!
//! Thicken the triangle by the radius and it becomes a slab, three
//! cylinders and three spheres. The first touch is where the
//! centre's path first enters any of them.

use super::{
    Feature, ROUNDING, Triangle, away, closest_point, contains, facing,
    plane_of, ray_sphere, ray_triangle,
};
use crate::{Observer, see};
use glam::DVec3;

/// The first touch of a moving sphere.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// The fraction of the move before the touch, from 0 to 1.
    pub time: f64,
    /// The touched point, on the triangle.
    pub point: DVec3,
    /// The unit vector from `point` towards the sphere's centre.
    pub normal: DVec3,
    /// The part of the triangle that `point` belongs to.
    pub feature: Feature,
}

/// The first touch of a sphere with radius `r`, as its centre moves
/// from `c` to `c + d`.
///
/// A sphere that starts touching or overlapping hits at time 0 if
/// it moves further in, and otherwise does not hit.
pub fn sweep_sphere(
    triangle: Triangle,
    c: DVec3,
    r: f64,
    d: DVec3,
    observer: &mut impl Observer,
) -> Option<Hit> {
    let time = sweep_time(triangle, c, r, d, observer)?;
    Some(hit_at(triangle, c, d, time))
}

/// The `time` of [`sweep_sphere`], without the rest.
// region: sweep
pub fn sweep_time(
    triangle: Triangle,
    c: DVec3,
    r: f64,
    d: DVec3,
    observer: &mut impl Observer,
) -> Option<f64> {
    let blur = triangle.rounding(c);
    if r <= 16.0 * blur {
        return point_time(triangle, c, d, blur);
    }

    if let Some(plane) = plane_of(triangle, observer) {
        let n = plane.normal;
        let h = n.dot(c - triangle.corners[0]);
        let (gap, approach) = (h.abs() - r, -h.signum() * n.dot(d));
        see!(observer, "sweep.slab", gap, approach);

        // The slab holds the cylinders and the spheres too.
        let level = ROUNDING * d.abs().max_element();
        if gap >= -blur && (approach <= level || approach < gap) {
            return None;
        }
        if gap > 0.0 {
            let t = gap / approach;
            let f = c + t * d - r * h.signum() * n;
            if contains(triangle, n, f, observer) {
                see!(observer, "sweep.face", t);
                return Some(t);
            }
        }
        if gap > blur {
            return rim_time(triangle, c, r, d, observer);
        }
    }

    let start = closest_point(triangle, c, &mut ());
    if start.distance > r + blur {
        return rim_time(triangle, c, r, d, observer);
    }
    // Distance to a triangle is convex along a line: a sphere that
    // is not closing in now never will.
    let closing = (start.point - c).dot(d) > blur * d.length();
    see!(observer, "sweep.start", closing);
    closing.then_some(0.0)
}
// endregion

/// When the centre first enters an edge's cylinder or a corner's
/// sphere.
// region: rim
fn rim_time(
    triangle: Triangle,
    c: DVec3,
    r: f64,
    d: DVec3,
    observer: &mut impl Observer,
) -> Option<f64> {
    let mut first = f64::INFINITY;
    for i in 0..3 {
        let (a, b) = triangle.edge(i);
        let t = edge_time(a, b, c, r, d, observer).unwrap_or(first);
        first = if t < first { t } else { first };
        see!(observer, "rim.edge", a, b, first);

        let t = entry_time(c - a, r, d).unwrap_or(first);
        first = if t < first { t } else { first };
        see!(observer, "rim.corner", a, first);
    }
    see!(observer, "rim.first", first, hit = first <= 1.0);
    (first <= 1.0).then_some(first)
}
// endregion

/// The `t` at which `c + t * d` enters the cylinder of radius `r`
/// round the edge from `a` to `b`, by its side and not by an end.
// region: cylinder
#[inline]
pub fn edge_time(
    a: DVec3,
    b: DVec3,
    c: DVec3,
    r: f64,
    d: DVec3,
    observer: &mut impl Observer,
) -> Option<f64> {
    let (e, m) = (b - a, c - a);
    let start = e.dot(m) / e.dot(e);
    let speed = e.dot(d) / e.dot(e);
    see!(observer, "cylinder.along", start, speed);

    // Seen along the edge, the cylinder is a circle.
    let (m, d) = (m - start * e, d - speed * e);
    see!(observer, "cylinder.across", m, d);

    let t = entry_time(m, r, d)?;
    see!(observer, "cylinder.circle", t);

    // Beyond the ends, the corners answer.
    let between = (0.0..=1.0).contains(&(start + t * speed));
    see!(observer, "cylinder.ends", between);
    between.then_some(t)
}
// endregion

/// When `m + t * d` first comes within `r` of the origin.
#[inline]
fn entry_time(m: DVec3, r: f64, d: DVec3) -> Option<f64> {
    let closing = m.dot(d) < 0.0;
    let (entry, _) = closing
        .then(|| ray_sphere(m, d, DVec3::ZERO, r, &mut ()))??;
    // Rounding can put the entry just behind a sphere that is
    // about to touch.
    Some(if entry > 0.0 { entry } else { 0.0 })
}

/// A sphere with no size to speak of is a ray, which cannot slip
/// through a seam.
#[cold]
fn point_time(
    triangle: Triangle,
    c: DVec3,
    d: DVec3,
    blur: f64,
) -> Option<f64> {
    let (t, _) = ray_triangle(triangle, c, d, &mut ())?;
    let clear = closest_point(triangle, c, &mut ()).distance > blur;
    (clear && t <= 1.0).then_some(t)
}

/// Describes the nearest point of the triangle at `time`.
pub(crate) fn hit_at(
    triangle: Triangle,
    c: DVec3,
    d: DVec3,
    time: f64,
) -> Hit {
    let center = c + time * d;
    let closest = closest_point(triangle, center, &mut ());
    let normal = if closest.distance <= 16.0 * triangle.rounding(c) {
        facing(triangle, -d)
    } else {
        away(triangle, closest, center, -d)
    };
    Hit { time, point: closest.point, normal, feature: closest.feature }
}

//! A moving sphere against a triangle, solved exactly.
//!
//! Thicken the triangle by the radius and it becomes a slab, three
//! cylinders and three spheres. The first touch is where the
//! centre's path first enters any of them.

use crate::plane::facing;
use crate::{
    Feature, Observer, SLOP, Triangle, closest_point, contains,
    plane_of, ray_sphere, ray_triangle, see,
};
use glam::Vec3;

/// A touching sphere is moving in if more than this fraction of its
/// move points at the surface. At zero, rounding would stop a
/// sphere that slides. Much higher, and a shallow dive would sink.
const INWARD: f32 = 8.0 * f32::EPSILON;

/// The first touch of a moving sphere.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// The fraction of the move before the touch, from 0 to 1.
    pub time: f32,
    /// The touched point, on the triangle.
    pub point: Vec3,
    /// The unit vector from `point` towards the sphere's centre.
    pub normal: Vec3,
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
    c: Vec3,
    r: f32,
    d: Vec3,
    observer: &mut impl Observer,
) -> Option<Hit> {
    // Distance to a triangle is convex along a line: a sphere that
    // is not closing in now never will.
    let start = hit_at(triangle, c, r, d, 0.0);
    let gap = c.distance(start.point);
    let closing = start.normal.dot(d) < -INWARD * d.length();
    see!(observer, "sweep.start", gap, closing);
    if !closing || gap == 0.0 {
        return None;
    }
    if gap <= r {
        return Some(start);
    }

    let face = face_time(triangle, c, r, d);
    let edges = triangle.edges().map(|(a, b)| edge_time(a, b, c, r, d));
    let corners = triangle.corners.map(|a| entry_time(c - a, r, d));
    let times = face.into_iter().chain(edges.into_iter().flatten());
    let t =
        times.chain(corners.into_iter().flatten()).reduce(f32::min)?;
    see!(observer, "sweep.first", t);

    (t <= 1.0).then(|| hit_at(triangle, c, r, d, t))
}

/// When the centre enters the slab over the face.
fn face_time(
    triangle: Triangle,
    c: Vec3,
    r: f32,
    d: Vec3,
) -> Option<f32> {
    if r == 0.0 {
        return ray_triangle(triangle, c, d, &mut ());
    }
    let n = plane_of(triangle, &mut ())?.normal;
    let h = n.dot(c - triangle.corners[0]);
    let approach = -h.signum() * n.dot(d);
    if approach <= 0.0 {
        return None;
    }
    let t = ((h.abs() - r) / approach).max(0.0);
    let f = c + t * d - (h + t * n.dot(d)) * n;
    contains(triangle, n, f, &mut ()).then_some(t)
}

/// When the centre enters the cylinder around the edge `a`–`b`.
fn edge_time(
    a: Vec3,
    b: Vec3,
    c: Vec3,
    r: f32,
    d: Vec3,
) -> Option<f32> {
    // Seen along the edge, the cylinder is a circle.
    let e = (b - a).try_normalize()?;
    let across = |v: Vec3| v.reject_from_normalized(e);
    let t = entry_time(across(c - a), r, across(d))?;

    // Beyond the ends, and along the edge, the corners answer.
    let along = e.dot(c - a + t * d);
    (0.0..=e.dot(b - a)).contains(&along).then_some(t)
}

/// When `m + t * d` first comes within `r` of the origin.
fn entry_time(m: Vec3, r: f32, d: Vec3) -> Option<f32> {
    let v = d.try_normalize()?;
    let (entry, _) = ray_sphere(m, v, Vec3::ZERO, r, &mut ())?;
    // Rounding can put the entry just behind a sphere that is
    // about to touch.
    (v.dot(m) < 0.0).then(|| entry.max(0.0) / d.length())
}

/// Describes the nearest point of the triangle at `time`.
fn hit_at(
    triangle: Triangle,
    c: Vec3,
    r: f32,
    d: Vec3,
    time: f32,
) -> Hit {
    let center = c + time * d;
    let closest = closest_point(triangle, center, &mut ());
    let point = closest.point;
    let arrived = time > 0.0 && r == 0.0;
    let normal = if arrived || closest.distance <= SLOP * r {
        facing(triangle, if time > 0.0 { -d } else { c - point })
    } else if closest.feature == Feature::Face {
        facing(triangle, center - point)
    } else {
        (center - point) / closest.distance
    };
    Hit { time, point, normal, feature: closest.feature }
}

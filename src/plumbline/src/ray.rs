//! Rays against spheres and triangles.

use crate::inside::turn;
use crate::{Observer, Triangle, see};
use glam::Vec3;

/// The distances at which the line through `p`, with unit direction
/// `v`, enters and leaves the sphere with centre `o` and radius
/// `r`. A negative distance lies behind `p`.
pub fn ray_sphere(
    p: Vec3,
    v: Vec3,
    o: Vec3,
    r: f32,
    observer: &mut impl Observer,
) -> Option<(f32, f32)> {
    // Square the sideways offset itself. As a difference of two
    // large squares, it would vanish for a distant ray.
    let m = p - o;
    let b = v.dot(m);
    let q = r * r - (m - b * v).length_squared();
    see!(observer, "ray-sphere.offset", b, q);

    (q >= 0.0).then(|| (-b - q.sqrt(), -b + q.sqrt()))
}

/// The `t` of zero or more at which `p + t * d` is on the triangle.
///
/// The test is watertight (Woop, Benthin and Wald, 2013): a ray
/// never slips between triangles that share an edge or a corner.
/// A ray in the triangle's plane misses, as does a zero `d`.
pub fn ray_triangle(
    triangle: Triangle,
    p: Vec3,
    d: Vec3,
    observer: &mut impl Observer,
) -> Option<f32> {
    // Look along the ray. Neighbours then get identical numbers
    // for the corners that they share.
    let axis = d.abs().max_position();
    let slope = d / d[axis];
    let corners = triangle.corners.map(|corner| corner - p);
    let [a, b, c] = corners.map(|v| v - v[axis] * slope);

    // Each corner's weight is the side value of the opposite edge.
    let u = turn(b, c, axis);
    let v = turn(c, a, axis);
    let w = turn(a, b, axis);
    let inside = u.min(v).min(w) >= 0.0 || u.max(v).max(w) <= 0.0;
    see!(observer, "ray-triangle.sides", inside);
    if !inside {
        return None;
    }

    // Seen edge-on the weights are all zero, and t is NaN.
    let [ta, tb, tc] = corners.map(|v| v[axis] as f64);
    let t = (u * ta + v * tb + w * tc) / (u + v + w) / d[axis] as f64;
    (t >= 0.0).then_some(t as f32)
}

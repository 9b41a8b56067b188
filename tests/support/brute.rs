//! Slow `f64` answers that share no formula with the library.

use glam::DVec3;
use plumbline::geometry::Triangle;

/// Where a convex function is lowest between 0 and 1.
pub fn lowest(f: impl Fn(f64) -> f64) -> f64 {
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..60 {
        let third = (high - low) / 3.0;
        if f(low + third) <= f(high - third) { high -= third } else { low += third }
    }
    low
}

/// The distance to a triangle, seen as a stack of parallel segments. It is convex up the stack.
pub fn distance(triangle: Triangle, p: DVec3) -> f64 {
    let [a, b, c] = triangle.corners;
    let to_rung = |s: f64| {
        let (start, rung) = (a.lerp(b, s), (c - b) * s);
        let t = (p - start).dot(rung) / rung.length_squared().max(f64::MIN_POSITIVE);
        p.distance(start + rung * t.clamp(0.0, 1.0))
    };
    to_rung(lowest(to_rung))
}

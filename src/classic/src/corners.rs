//! A moving box against a triangle.

use crate::ground::Bounds;
use crate::{Stored, Triangle, cut_segment};
use glam::{BVec3, Vec3};
use plumbline::{Observer, see};

/// Bits 0, 1 and 2 of a corner's index pick the high side of x, y, z.
pub fn box_corners(Bounds { low, high }: Bounds) -> [Vec3; 8] {
    let sides =
        |i: usize| BVec3::from([1, 2, 4].map(|bit| i & bit != 0));
    std::array::from_fn(|i| Vec3::select(sides(i), high, low))
}

/// How many of the eight corners' paths pass through the triangle.
// region: corners
pub fn corner_hits(
    bounds: Bounds,
    d: Vec3,
    stored: Stored,
    observer: &mut impl Observer,
) -> usize {
    let mut hits = 0;
    for from in box_corners(bounds) {
        let cut = cut_segment(stored, from, from + d, observer);
        hits += usize::from(cut.is_some());
        see!(observer, "corners.cut", from, hit = cut.is_some());
    }
    see!(observer, "corners.count", hits);
    hits
}
// endregion

/// The repair: the fraction of the move at which a box that starts
/// clear first touches the triangle.
// region: box-time
pub fn box_time(
    bounds: Bounds,
    d: Vec3,
    triangle: Triangle,
) -> Option<f32> {
    let [t0, t1, t2] = triangle.corners;
    let (size, mut times) = (bounds.high - bounds.low, vec![]);

    // The box's corners against the triangle's face.
    for p in box_corners(bounds) {
        let met = meet(p, d, t0, t1 - t0, t2 - t0);
        times.extend(met.filter(|m| m.y + m.z <= 1.0));
    }
    for axis in 0..3 {
        let side = |k: usize| Vec3::AXES[(axis + k) % 3] * size;
        let (low, e, u, v) = (bounds.low, side(0), side(1), side(2));
        for (a, b) in triangle.edges() {
            // The triangle's corners against the box's faces.
            for face in [low, low + e] {
                times.extend(meet(a, -d, face, u, v));
            }
            // The box's edges against the triangle's edges.
            for start in [low, low + u, low + v, low + u + v] {
                times.extend(meet(start, d, a, b - a, -e));
            }
        }
    }
    times.iter().map(|m| m.x).reduce(f32::min)
}
// endregion

/// The `(t, i, j)`, each from 0 to 1, for which `p + t * d` is
/// `corner + i * u + j * v`. It is Cramer's rule.
fn meet(
    p: Vec3,
    d: Vec3,
    corner: Vec3,
    u: Vec3,
    v: Vec3,
) -> Option<Vec3> {
    let (m, n) = (corner - p, u.cross(v));
    let shares =
        Vec3::new(m.dot(n), -d.dot(m.cross(v)), -d.dot(u.cross(m)))
            / d.dot(n);
    (shares.cmpge(Vec3::ZERO) & shares.cmple(Vec3::ONE))
        .all()
        .then_some(shares)
}

//! The point of a triangle that is nearest to another point.

use crate::{
    Feature, Observer, Triangle, closest_on_segment, contains,
    plane_of, see,
};
use glam::Vec3;

/// The point of a triangle that is nearest to a given point.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Closest {
    /// The point on the triangle.
    pub point: Vec3,
    /// How far it is from the given point.
    pub distance: f32,
    /// The part of the triangle that it belongs to.
    pub feature: Feature,
}

impl Closest {
    const NOTHING: Self =
        Self::new(Vec3::NAN, f32::INFINITY, Feature::Face);

    const fn new(point: Vec3, distance: f32, feature: Feature) -> Self {
        Self { point, distance, feature }
    }
}

/// The point of the triangle that is nearest to `c`.
///
/// ```
/// use plumbline::{Feature, Triangle, Vec3, closest_point};
///
/// let triangle = Triangle::new(
///     [0.0, 0.0, 0.0],
///     [20.0, 0.0, 0.0],
///     [0.0, 0.0, 20.0],
/// );
/// let c = Vec3::new(-3.0, 0.0, -4.0);
/// let closest = closest_point(triangle, c, &mut ());
/// assert_eq!(closest.feature, Feature::Corner(0));
/// assert_eq!(closest.distance, 5.0);
/// ```
// region: closest
pub fn closest_point(
    triangle: Triangle,
    c: Vec3,
    observer: &mut impl Observer,
) -> Closest {
    if let Some(plane) = plane_of(triangle, observer) {
        let n = plane.normal;
        let h = n.dot(c - triangle.corners[0]);
        let f = c - h * n;
        see!(observer, "closest.foot", h, f);
        if contains(triangle, n, f, observer) {
            see!(observer, "closest.face", f);
            return Closest::new(f, h.abs(), Feature::Face);
        }
    }

    let mut best = Closest::NOTHING;
    for (i, (a, b)) in triangle.edges().into_iter().enumerate() {
        let (g, t) = closest_on_segment(a, b, c, observer);
        let gap = c.distance(g);
        see!(observer, "closest.edge", i, g, gap);
        if gap < best.distance {
            best = Closest::new(g, gap, Feature::on_edge(i, t));
            see!(observer, "closest.keep", best = g);
        }
    }
    see!(observer, "closest.best", best = best.point);
    best
}
// endregion

/// Where a sphere with centre `c` and radius `r` touches or
/// overlaps the triangle, if it does.
pub fn touch(
    triangle: Triangle,
    c: Vec3,
    r: f32,
    observer: &mut impl Observer,
) -> Option<Closest> {
    let closest = closest_point(triangle, c, observer);
    (closest.distance <= r).then_some(closest)
}

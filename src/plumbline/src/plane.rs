//! The plane that a triangle lies in.

use crate::{Observer, Triangle, see};
use glam::Vec3;

/// The points `p` for which `normal.dot(p) + offset` is zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plane {
    /// A unit vector at right angles to the plane.
    pub normal: Vec3,
    /// The signed distance of the origin from the plane.
    pub offset: f32,
}

/// The plane of a triangle, or `None` if it has no area.
// region: plane
#[inline]
pub fn plane_of(
    triangle: Triangle,
    observer: &mut impl Observer,
) -> Option<Plane> {
    // Thin triangles lose digits here, so use f64.
    let [t0, t1, t2] = triangle.corners.map(Vec3::as_dvec3);
    let w = (t1 - t0).cross(t2 - t0);
    see!(observer, "plane.cross", w = w.as_vec3());

    let Some(n) = w.try_normalize() else {
        see!(observer, "plane.none");
        return None;
    };
    see!(observer, "plane.normal", n = n.as_vec3());

    let k = -n.dot(t0) as f32;
    see!(observer, "plane.offset", k);
    Some(Plane { normal: n.as_vec3(), offset: k })
}
// endregion

/// A unit vector away from the triangle, on the side that `side`
/// points to. This is the direction to use when a sphere's centre
/// lies on the triangle and so gives none.
pub(crate) fn facing(triangle: Triangle, side: Vec3) -> Vec3 {
    if let Some(Plane { normal, .. }) = plane_of(triangle, &mut ()) {
        return if normal.dot(side) < 0.0 { -normal } else { normal };
    }
    // A segment: any direction across it leads away.
    let [t0, t1, t2] = triangle.corners;
    let along = (t1 - t0).normalize_or((t2 - t0).normalize_or_zero());
    let across = side.reject_from_normalized(along);
    across.try_normalize().unwrap_or_else(|| {
        along.normalize_or(Vec3::X).any_orthonormal_vector()
    })
}

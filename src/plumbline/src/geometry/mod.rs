//! Queries against one triangle. They are pure and allocate nothing.
//!
//! They do not check their arguments: coordinates must be finite,
//! and radii must not be negative. The last argument is an
//! [`Observer`](crate::Observer), which is told each step. Pass
//! `&mut ()` to observe nothing and pay nothing.
//!
//! ```
//! use plumbline::geometry::{Triangle, sweep_sphere};
//! use plumbline::glam::dvec3;
//!
//! let floor = Triangle::new(
//!     [-5.0, 0.0, -5.0],
//!     [0.0, 0.0, 5.0],
//!     [5.0, 0.0, -5.0],
//! );
//! let (center, fall) = (dvec3(0., 3., 0.), dvec3(0., -8., 0.));
//!
//! let hit = sweep_sphere(floor, center, 1.0, fall, &mut ());
//! assert_eq!(hit.map(|hit| hit.time), Some(0.25));
//! ```

mod aabb;
mod closest;
mod inside;
mod plane;
mod push;
mod ray;
mod segment;
mod slide;
mod sweep;
mod triangle;

pub use aabb::overlaps_box;
pub use closest::{Closest, closest_point, touch};
pub use inside::contains;
pub use plane::{Plane, plane_of};
pub use push::{Freed, SLOP, free_sphere, push_out};
pub use ray::{ray_sphere, ray_triangle};
pub use segment::closest_on_segment;
pub use slide::nearest_allowed;
pub use sweep::{Hit, edge_time, sweep_sphere, sweep_time};
pub use triangle::{Feature, Triangle};

pub(crate) use closest::away;
pub(crate) use plane::facing;
pub(crate) use sweep::hit_at;

/// The error of a short calculation, as a fraction of the largest
/// coordinate in it. Lower, and a sphere that rests on a floor is
/// stopped by that floor. Much higher, and a small sphere sinks into
/// a very large triangle.
pub(crate) const ROUNDING: f64 = 16.0 * f64::EPSILON;

/// `v.abs().max_element()`. The bits of a size sort as it does, and a
/// browser compares integers without a branch.
#[inline(always)]
pub(crate) fn largest(v: glam::DVec3) -> f64 {
    let bits = |x: f64| x.abs().to_bits();
    f64::from_bits(bits(v.x).max(bits(v.y)).max(bits(v.z)))
}

//! Sphere-against-triangle collision, written to be read.
//!
//! Every function is pure and allocates nothing. Triangles are
//! two-sided, and one without area behaves as the segment or point
//! that it is. There is no preferred unit of length. Coordinates
//! must be finite and radii must not be negative.
//!
//! The last argument of a query is an [`Observer`], which is told
//! each step. Pass `&mut ()` to observe nothing and pay nothing.
//!
//! ```
//! use plumbline::{Triangle, Vec3, sweep_sphere};
//!
//! let floor = Triangle::new(
//!     [-5.0, 0.0, -5.0],
//!     [0.0, 0.0, 5.0],
//!     [5.0, 0.0, -5.0],
//! );
//! let center = Vec3::new(0.0, 3.0, 0.0);
//! let fall = Vec3::new(0.0, -8.0, 0.0);
//!
//! let hit = sweep_sphere(floor, center, 1.0, fall, &mut ());
//! assert_eq!(hit.map(|hit| hit.time), Some(0.25));
//! ```

#![warn(missing_docs)]

mod closest;
mod inside;
mod observer;
mod plane;
mod push;
mod ray;
mod segment;
mod sweep;
mod triangle;

pub use closest::{Closest, closest_point, touch};
pub use glam::Vec3;
pub use inside::contains;
pub use observer::{Observer, Value};
pub use plane::{Plane, plane_of};
pub use push::{Freed, free_sphere, push_out};
pub use ray::{ray_sphere, ray_triangle};
pub use segment::closest_on_segment;
pub use sweep::{Hit, sweep_sphere};
pub use triangle::{Feature, Triangle};

/// A gap or an overlap under this fraction of the radius counts as
/// touching. Much lower, and rounding makes a sphere that was just
/// pushed out look sunk again. Much higher, and the sinking shows.
pub const SLOP: f32 = 1e-4;

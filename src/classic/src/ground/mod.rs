//! The dent method: landing on a mesh, and sinking it there.
//!
//! Its constants are in its own units. Each function that uses them
//! takes a `unit`, which is how long one of those is.

mod boxes;
mod dent;
mod probe;

pub use boxes::{
    Bounds, distance_to_box, overlap, player_box, triangle_box,
};
pub use dent::{DEPTH, RADIUS, dent_in_loop, hard_dent, smooth_dent};
pub use probe::{ABOVE, BELOW, cast, probe, stride_one};

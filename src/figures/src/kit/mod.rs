//! Drawings and settings that several figures share, so that each thing always looks the same.

mod contact;
mod shapes;
pub mod slope;

pub use contact::{METHOD, compare, is_repaired};
pub use shapes::{CORNERS, centroid};

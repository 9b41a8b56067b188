//! Drawings and settings that several figures share, so that each thing always looks the same.

mod chart;
mod contact;
mod exercise;
mod flat;
mod grid;
mod shapes;
mod side;
pub mod slope;

pub use chart::Chart;
pub use contact::{METHOD, compare, is_repaired};
pub use exercise::Answer;
pub use flat::{flat, flat_point, on_line};
pub use grid::{Grid, lit_by_face};
pub use shapes::{CORNERS, centroid, clip};
pub use side::ledge;

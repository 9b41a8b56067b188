//! Edges and corners: the box, and the clamp that replaces it.

mod boxes;
mod clamp;
mod edge_feet;
mod endpoint_order;
mod exercise;
mod missed_corner;
mod one_box;

crate::lesson!(edge_feet, one_box, endpoint_order, missed_corner, clamp, exercise);

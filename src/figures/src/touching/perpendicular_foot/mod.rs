//! The stored plane, signed distance and the foot.

mod exercise;
mod foot;
mod no_plane;
mod signed_distance;
mod sphere_and_triangle;
mod stored_plane;

crate::lesson!(sphere_and_triangle, stored_plane, signed_distance, foot, no_plane, exercise);

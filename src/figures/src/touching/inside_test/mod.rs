//! Whether the foot is inside the triangle.

mod drop_an_axis;
mod edge_signs;
mod exercise;
mod seam;
mod three_crosses;
mod wall_test;

crate::lesson!(edge_signs, drop_an_axis, wall_test, three_crosses, seam, exercise);

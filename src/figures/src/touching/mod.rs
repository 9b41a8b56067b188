//! Part one: does a sphere touch a triangle, and where?

mod edge_box;
mod inside_test;
mod perpendicular_foot;
mod push_out;

pub const LESSONS: &[&[&crate::Figure]] =
    &[perpendicular_foot::FIGURES, inside_test::FIGURES, edge_box::FIGURES, push_out::FIGURES];

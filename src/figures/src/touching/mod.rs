//! Part one: does a sphere touch a triangle, and where?

mod box_corners;
mod edge_box;
mod inside_test;
mod perpendicular_foot;
mod push_out;
mod rounding;
mod vectors;

pub const LESSONS: &[&[&crate::Figure]] = &[
    vectors::FIGURES,
    box_corners::FIGURES,
    perpendicular_foot::FIGURES,
    inside_test::FIGURES,
    rounding::FIGURES,
    edge_box::FIGURES,
    push_out::FIGURES,
];

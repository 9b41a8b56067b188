//! Part three: a whole stage of triangles.

mod bounding_boxes;
mod box_tree;
mod ground_probe;

pub const LESSONS: &[&[&crate::Figure]] =
    &[ground_probe::FIGURES, bounding_boxes::FIGURES, box_tree::FIGURES];

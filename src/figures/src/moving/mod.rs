//! Part two: a sphere that moves.

mod substep_spheres;

pub const LESSONS: &[&[&crate::Figure]] = &[substep_spheres::FIGURES];

//! Pressing the ground in.

mod exercise;
mod grid;
mod large;
mod profile;
mod twice;

crate::lesson!(grid, profile, large, twice, exercise);

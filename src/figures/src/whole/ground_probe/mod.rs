//! Landing with a segment.

mod exercise;
mod fast_fall;
mod low_roof;
mod phantoms;
mod probe;

crate::lesson!(probe, phantoms, fast_fall, low_roof, exercise);

//! `World`, through its public interface. Every run is seeded.

#[path = "../support/brute.rs"]
mod brute;

mod character;
mod dice;
mod editing;
mod input;
mod memory;
mod meshes;
mod mover;
mod queries;
mod replay;
mod second_opinion;

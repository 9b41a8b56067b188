#![doc = include_str!("../README.md")]
//!
//! Start with [`World`] and [`Character`]. [`geometry`] has the queries
//! against a single triangle.

#![warn(missing_docs)]

pub mod geometry;

mod character;
mod error;
mod mesh;
mod mover;
mod observer;
mod storage;
mod tree;
mod world;

pub use character::{Character, Landing, Settings, Step};
pub use error::Error;
pub use geometry::Feature;
pub use glam;
pub use mesh::Mesh;
pub use mover::{Contacts, Moved};
pub use observer::{Observer, Value};
#[cfg(feature = "trace")]
pub use tree::trace;
pub use world::{
    Changes, Contact, Dent, DentShape, Nearest, RayHit, SweepHit, World,
};

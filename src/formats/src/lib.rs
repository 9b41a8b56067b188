#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod builder;
mod error;
mod gltf;
mod obj;
mod ply;
mod polygon;
mod sniff;
mod stl;
mod text;
mod write;

pub use error::Error;
pub use glam;
pub use write::{write_glb, write_obj};

use glam::Vec3;
use sniff::Format;

/// The most bytes in a file and its companions together.
pub const MAX_BYTES: usize = 400_000_000;
/// The most triangles in a model.
pub const MAX_TRIANGLES: usize = 6_000_000;
/// The most vertices in a model.
pub const MAX_VERTICES: usize = 3 * MAX_TRIANGLES;

/// A file's triangles. There is at least one, every position is finite, and every index is in range.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Model {
    /// The vertices.
    pub positions: Vec<Vec3>,
    /// Each triangle's three vertices.
    pub indices: Vec<[u32; 3]>,
}

/// Reads a file. Its contents decide its format where they can, and otherwise its name does.
pub fn read(bytes: &[u8], file_name: &str) -> Result<Model, Error> {
    read_with(bytes, file_name, &[])
}

/// [`read`], with the names and contents of the `.bin` files that a glTF file refers to.
pub fn read_with(
    bytes: &[u8],
    file_name: &str,
    companions: &[(&str, &[u8])],
) -> Result<Model, Error> {
    check_size(
        companions.iter().fold(bytes.len(), |sum, (_, more)| sum.saturating_add(more.len())),
    )?;
    let binary = stl::is_binary(bytes) || stl::is_padded_binary(bytes);
    let bytes = &*if binary { bytes.into() } else { text::decoded(bytes) };
    match sniff::format(bytes, file_name)? {
        Format::Obj => obj::read(bytes),
        Format::Stl => stl::read(bytes),
        Format::Ply => ply::read(bytes),
        Format::Gltf => gltf::read(bytes, companions),
    }?
    .finish()
}

/// Refuses a length over [`MAX_BYTES`], so that such a file need not be loaded at all.
pub fn check_size(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_BYTES { Err(Error::TooManyBytes) } else { Ok(()) }
}

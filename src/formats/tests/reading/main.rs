//! The readers, on files that are written here. `tests/package/shared.test.js` reads real ones.

mod fuzz;
mod gltf;
mod samples;
mod text;

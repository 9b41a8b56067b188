//! A mesh with its tree, and all that reads or changes the two.

mod changes;
mod dent;
mod history;
mod queries;
mod refine;
mod split;

pub use changes::Changes;
pub use dent::{Dent, DentShape};
pub use queries::{Contact, Nearest, RayHit, SweepHit};

use crate::storage::Marks;
use crate::tree::Tree;
use crate::{Error, Mesh};
use changes::Pending;
use glam::Vec3;
use history::History;
use std::fmt;
use std::sync::OnceLock;

/// A triangle mesh that answers queries, and can be dented.
///
/// Queries take `&self`, so threads can share a world, and they
/// allocate nothing. A result's `triangle` is an index into
/// [`Mesh::indices`]. Of equally good triangles, the lowest wins.
#[derive(Clone)]
pub struct World {
    pub(crate) mesh: Mesh,
    pub(crate) tree: Tree,
    normals: OnceLock<Vec<Vec3>>,
    history: History,
    pending: Pending,
    /// Empty between calls. It is kept for its memory.
    scratch: Marks,
}

impl World {
    /// Builds the tree. This fails only if memory runs out.
    pub fn new(mesh: Mesh) -> Result<Self, Error> {
        Ok(Self {
            tree: Tree::new(&mesh)?,
            history: History::new(&mesh),
            mesh,
            normals: OnceLock::new(),
            pending: Pending::default(),
            scratch: Marks::default(),
        })
    }

    /// The mesh as it is now. Draw from this.
    pub fn mesh(&self) -> &Mesh {
        &self.mesh
    }

    /// [`Mesh::normals`] of the mesh as it is now. The first call
    /// works them all out. From then on, each change renews only the
    /// ones that it touches.
    pub fn normals(&self) -> &[Vec3] {
        self.normals.get_or_init(|| self.mesh.normals())
    }

    /// The lowest and highest corners of the box round the mesh, or
    /// `None` if it has no vertices.
    pub fn bounds(&self) -> Option<(Vec3, Vec3)> {
        self.tree.bounds().map(|(low, high)| (low + 0.0, high + 0.0))
    }
}

impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("World")
            .field("vertices", &self.mesh.positions.len())
            .field("triangles", &self.mesh.indices.len())
            .finish_non_exhaustive()
    }
}

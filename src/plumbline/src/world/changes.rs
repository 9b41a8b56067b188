//! Keeping a drawing of the mesh up to date.

use super::World;
use crate::storage::{Marks, grow, sort};
use crate::tree::Region;
use glam::Vec3;
use std::ops::Range;

/// The parts of the mesh that a GPU's copy no longer matches.
///
/// The ranges are in order and do not overlap. The arrays may also
/// have grown or shrunk.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Changes {
    /// Vertices whose position or normal may have changed.
    pub vertices: Vec<Range<usize>>,
    /// Triangles whose indices have changed.
    pub triangles: Vec<Range<usize>>,
}

/// Each index is held once, so this cannot outgrow the mesh in a game
/// that never asks for it.
#[derive(Clone, Default)]
pub(super) struct Pending {
    pub vertices: Marks,
    pub triangles: Marks,
}

impl World {
    /// What has changed since the last call, or since the world was
    /// made.
    ///
    /// ```
    /// # use plumbline::{Dent, Mesh, World, glam::{DVec3, Vec3}};
    /// # let corners = [0., 0., 0., 0., 0., 4., 4., 0., 0.];
    /// # let mut world = World::new(Mesh::from_arrays(&corners, &[0, 1, 2])?)?;
    /// let mut uploaded = world.mesh().positions().to_vec();
    /// world.dent(Dent::new(DVec3::ZERO, 1.0, 0.5))?;
    ///
    /// for range in world.take_changes().vertices {
    ///     let now = &world.mesh().positions()[range.clone()];
    ///     uploaded[range].copy_from_slice(now);
    /// }
    /// assert_eq!(uploaded[0], Vec3::new(0.0, -0.5, 0.0));
    /// # Ok::<(), plumbline::Error>(())
    /// ```
    pub fn take_changes(&mut self) -> Changes {
        let Self { pending, mesh, .. } = self;
        Changes {
            vertices: pending
                .vertices
                .take_ranges(mesh.positions.len()),
            triangles: pending
                .triangles
                .take_ranges(mesh.indices.len()),
        }
    }

    /// Notes that the triangles round the scratch set's vertices have
    /// changed, and empties it. The tree must be up to date.
    pub(super) fn touch_marked(&mut self) {
        let Self { mesh, tree, normals, pending, scratch, .. } = self;
        pending.vertices.extend(scratch.list());
        let Some(normals) = normals.get_mut() else {
            return scratch.clear();
        };
        grow(
            normals,
            mesh.positions.len().saturating_sub(normals.len()),
        );
        normals.resize(mesh.positions.len(), Vec3::Y);

        // The tree finds a vertex's triangles, so there is no table
        // of neighbours to store or to outdate.
        let mut around = Vec::new();

        for &vertex in scratch.list() {
            let region =
                Region::around([mesh.positions[vertex as usize]]);
            tree.each_triangle(&region, &mut |triangle| {
                if mesh.indices[triangle as usize].contains(&vertex) {
                    around.push(triangle);
                }
            });
            sort(&mut around);
            normals[vertex as usize] = mesh.normal_of(&around);
            around.clear();
        }
        scratch.clear();
    }
}

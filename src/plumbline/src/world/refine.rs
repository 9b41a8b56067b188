//! Making triangles small enough to dent.

use super::World;
use super::history::Edit;
use super::split::{Piece, Splitter, Target};
use crate::storage::{grow, sort};
use crate::tree::{Region, Regrowth};
use crate::{Error, Mesh, error};
use glam::{DVec3, Vec3};

impl World {
    /// The most triangles that one call of [`refine`](Self::refine)
    /// may add.
    pub const REFINE_BUDGET: usize = 1_000_000;

    /// Splits triangles until none within `radius` of `center` has an
    /// edge over `max_edge`, and returns how many it added. A third
    /// of a dent's radius is a good `max_edge`.
    ///
    /// The surface keeps its shape and gains no crack, even where
    /// neighbours have their own copies of a vertex. New vertices and
    /// triangles are appended. A triangle that is split keeps its
    /// index for one of its pieces.
    ///
    /// More than [`REFINE_BUDGET`](Self::REFINE_BUDGET) triangles is
    /// an error, and changes nothing.
    pub fn refine(
        &mut self,
        center: DVec3,
        radius: f64,
        max_edge: f64,
    ) -> Result<usize, Error> {
        self.refine_within(
            center,
            radius,
            max_edge,
            Self::REFINE_BUDGET,
        )
    }

    /// [`refine`](Self::refine), with a `budget` of your own.
    pub fn refine_within(
        &mut self,
        center: DVec3,
        radius: f64,
        max_edge: f64,
        budget: usize,
    ) -> Result<usize, Error> {
        error::point("center", center)?;
        error::length("radius", radius)?;
        error::require(max_edge > 0.0, "max_edge", "more than zero")?;
        let budget =
            budget.min(Mesh::MAX_TRIANGLES - self.mesh.indices.len());

        let target = Target::new(center, radius, max_edge);
        let (positions, pieces) = Splitter::run(self, target, budget)?;
        let (mut edit, count) =
            (Edit::before(&self.mesh), self.mesh.indices.len());
        Mesh::check_size(edit.counts.0 + positions.len(), count)?;
        if !positions.is_empty() {
            edit.split = self.replace(&positions, &pieces);
        }
        self.history.record(edit);
        Ok(self.mesh.indices.len() - count)
    }

    /// Writes the pieces into the mesh and the tree, and returns the
    /// triangles that they replace.
    fn replace(
        &mut self,
        positions: &[Vec3],
        pieces: &[Piece],
    ) -> Vec<(u32, [u32; 3])> {
        let Self { mesh, tree, pending, scratch, .. } = self;
        let whole = |piece: &&Piece| {
            mesh.indices[piece.origin as usize] == piece.corners
        };
        let pieces: Vec<&Piece> =
            pieces.iter().filter(|piece| !whole(piece)).collect();
        let kept =
            pieces.iter().filter(|piece| piece.index == piece.origin);
        let split: Vec<_> = kept
            .map(|piece| {
                (piece.index, mesh.indices[piece.index as usize])
            })
            .collect();
        let region = Region::around(
            split.iter().map(|old| mesh.corners(old.0)[0]),
        );

        grow(&mut mesh.positions, positions.len());
        mesh.positions.extend(positions);
        let added = pieces.len() - split.len();
        grow(&mut mesh.indices, added);
        mesh.indices.resize(mesh.indices.len() + added, [0; 3]);

        for piece in &pieces {
            mesh.indices[piece.index as usize] = piece.corners;
            pending.triangles.insert(piece.index);
            scratch.extend(&piece.corners);
        }

        // Group the pieces by the triangle that they came from.
        let mut origins: Vec<u32> =
            split.iter().map(|old| old.0).collect();
        sort(&mut origins);
        let mut groups = vec![Vec::new(); origins.len()];
        for piece in &pieces {
            groups[origins.partition_point(|&t| t < piece.origin)]
                .push(piece.index);
        }
        let group = |t: u32| {
            origins.binary_search(&t).ok().map(|at| &groups[at][..])
        };
        tree.regrow(&Regrowth { region, pieces: &group, mesh });
        self.touch_marked();
        split
    }
}

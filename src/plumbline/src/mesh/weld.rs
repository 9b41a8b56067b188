//! Joining vertices that are in the same place.

use super::Mesh;
use crate::storage::{Key, NONE, Table};
use crate::{Error, error};
use glam::{BVec3, DVec3, Vec3};

impl Mesh {
    /// Merges each vertex into the earliest kept vertex that is
    /// within `tolerance` of it. Zero merges only equal positions.
    ///
    /// Triangles keep their order and number, even if they collapse.
    /// The answer gives each old vertex's new index, so that colours
    /// and texture coordinates can follow.
    ///
    /// ```
    /// use plumbline::{Mesh, glam::Vec3};
    ///
    /// let [o, x, z] = [Vec3::ZERO, Vec3::X, Vec3::Z];
    /// let mut quad = Mesh::from_soup(vec![o, z, x, x, z, x + z])?;
    /// quad.weld(0.0)?;
    /// assert_eq!(quad.indices(), [[0, 1, 2], [2, 1, 3]]);
    /// # Ok::<(), plumbline::Error>(())
    /// ```
    pub fn weld(&mut self, tolerance: f64) -> Result<Vec<u32>, Error> {
        error::length("tolerance", tolerance)?;
        let mut grid = Grid { tolerance, ..Grid::default() };
        let new: Vec<u32> =
            self.positions.iter().map(|&p| grid.index_of(p)).collect();
        for vertex in self.indices.as_flattened_mut() {
            *vertex = new[*vertex as usize];
        }
        self.positions = grid.kept;
        self.positions.shrink_to_fit();
        Ok(new)
    }
}

/// The kept vertices, in a linked list for each cell.
#[derive(Default)]
struct Grid {
    tolerance: f64,
    kept: Vec<Vec3>,
    next: Vec<u32>,
    cells: Table,
}

impl Grid {
    /// The vertex that stands for `position`, which is kept itself
    /// if there is none.
    fn index_of(&mut self, position: Vec3) -> u32 {
        let p = position.as_dvec3();
        // Cells are so wide that only two on each axis are in reach.
        let (low, high) = (
            self.cell(p - self.tolerance),
            self.cell(p + self.tolerance),
        );
        let mut earliest = NONE;
        for corner in 0..8 {
            let upper =
                BVec3::from([1, 2, 4].map(|bit| corner & bit != 0));
            if (low.cmpeq(high) & upper).any() {
                continue;
            }
            let mut vertex =
                self.cells.get(&key(DVec3::select(upper, high, low)));
            while let Some(kept) = self.kept.get(vertex as usize) {
                if kept.as_dvec3().distance(p) <= self.tolerance {
                    earliest = earliest.min(vertex);
                }
                vertex = self.next[vertex as usize];
            }
        }
        if earliest != NONE {
            return earliest;
        }
        let vertex = self.kept.len() as u32;
        self.next.push(self.cells.set(&key(self.cell(p)), vertex));
        self.kept.push(position);
        vertex
    }

    fn cell(&self, p: DVec3) -> DVec3 {
        // Two different `f32` are never as near as this.
        let width = (4.0 * self.tolerance).max(1e-50);
        (p / width + 0.5).floor() + 0.0
    }
}

fn key(cell: DVec3) -> Key {
    let [x, y, z] = cell.to_array().map(f64::to_bits);
    [x, x >> 32, y, y >> 32, z, z >> 32].map(|half| half as u32)
}

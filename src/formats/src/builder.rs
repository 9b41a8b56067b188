//! Gathers vertices and faces, within the limits.

use crate::polygon::Triangulator;
use crate::{Error, MAX_TRIANGLES, MAX_VERTICES, Model};
use glam::Vec3;

/// Faces are cut into triangles at the end, since a file may list them before their vertices.
#[derive(Default)]
pub struct Builder {
    pub positions: Vec<Vec3>,
    corners: Vec<u32>,
    /// How many corners each face has.
    sizes: Vec<u32>,
    /// Where the open face's corners start.
    start: usize,
    triangles: usize,
}

pub fn check_counts(vertices: u64, triangles: u64) -> Result<(), Error> {
    let fits = vertices <= MAX_VERTICES as u64 && triangles <= MAX_TRIANGLES as u64;
    if fits { Ok(()) } else { Err(Error::TooManyTriangles) }
}

impl Builder {
    /// Returns its index.
    pub fn vertex(&mut self, position: Vec3) -> Result<u32, Error> {
        check_counts(self.positions.len() as u64 + 1, 0)?;
        self.positions.push(position);
        Ok(self.positions.len() as u32 - 1)
    }

    pub fn corner(&mut self, index: u32) -> Result<(), Error> {
        check_counts((self.corners.len() - self.start) as u64, 0)?;
        self.corners.push(index);
        Ok(())
    }

    /// Ends a face, and says whether it had the three corners that it needs to be kept.
    pub fn end_face(&mut self) -> Result<bool, Error> {
        let size = self.corners.len() - self.start;
        if size < 3 {
            self.corners.truncate(self.start);
            return Ok(false);
        }
        self.triangles += size - 2;
        check_counts(0, self.triangles as u64)?;
        self.sizes.push(size as u32);
        self.start = self.corners.len();
        Ok(true)
    }

    pub fn triangle(&mut self, corners: [u32; 3]) -> Result<(), Error> {
        self.corners.extend(corners);
        self.end_face().map(drop)
    }

    /// Refuses an index out of range. `first` is what the format calls its first vertex.
    pub fn check_indices(&self, first: i64) -> Result<(), Error> {
        let count = self.positions.len();
        match self.corners.iter().find(|&&index| index as usize >= count) {
            Some(&index) => Err(Error::BadIndex(i64::from(index) + first, count)),
            None => Ok(()),
        }
    }

    pub fn finish(self) -> Result<Model, Error> {
        self.check_indices(0)?;
        let Self { mut positions, corners, sizes, triangles, .. } = self;
        if !corners.iter().all(|&index| positions[index as usize].is_finite()) {
            return Err(Error::NotFinite);
        }
        // A scanner marks the points that it missed as NaN, and no face uses those.
        positions.iter_mut().filter(|p| !p.is_finite()).for_each(|p| *p = Vec3::ZERO);

        let (mut indices, mut rest) = (Vec::with_capacity(triangles), &corners[..]);
        let mut triangulator = Triangulator::default();
        for size in sizes {
            let face;
            (face, rest) = rest.split_at(size as usize);
            triangulator.cut(face, &positions, &mut indices)?;
        }
        if indices.is_empty() {
            return Err(Error::NoTriangles);
        }
        Ok(Model { positions, indices })
    }
}

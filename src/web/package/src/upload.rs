//! Arrays that JavaScript fills in place, so that a mesh is copied only once.

use crate::refusal::{counted, kept};
use crate::slate::{self, address};
use crate::world::Core;
use plumbline::glam::Vec3;
use plumbline::{Error, Mesh, World};
use std::mem::take;

pub struct Upload {
    positions: Vec<Vec3>,
    indices: Vec<[u32; 3]>,
    remap: Vec<u32>,
}

impl Upload {
    fn offer(&self) {
        slate::write(0, [address(&self.positions), address(&self.indices), address(&self.remap)]);
    }

    fn mesh(&mut self) -> Result<Mesh, Error> {
        Mesh::new(take(&mut self.positions), take(&mut self.indices))
    }
}

fn zeros<T: Clone + Default>(count: usize) -> Option<Vec<T>> {
    let mut list = Vec::new();
    kept(list.try_reserve_exact(count).map_err(|_| Error::OutOfMemory))?;
    list.resize(count, T::default());
    Some(list)
}

/// Takes the lengths of the two flat arrays.
#[unsafe(no_mangle)]
extern "C" fn begin_upload(positions: usize, indices: usize) -> Option<Box<Upload>> {
    kept(Mesh::check_lengths(positions, indices))?;
    let (positions, indices) = (zeros(positions / 3)?, zeros(indices / 3)?);
    let upload = Upload { positions, indices, remap: Vec::new() };
    upload.offer();
    Some(Box::new(upload))
}

#[unsafe(no_mangle)]
extern "C" fn end_upload(_: Box<Upload>) {}

#[unsafe(no_mangle)]
extern "C" fn build(upload: &mut Upload) -> Option<Box<Core>> {
    kept(upload.mesh().and_then(World::new)).map(Core::new)
}

/// Welds in place, and returns the number of vertices that are left.
#[unsafe(no_mangle)]
extern "C" fn weld(upload: &mut Upload, tolerance: f64) -> i32 {
    counted(upload.mesh().and_then(|mut mesh| {
        upload.remap = mesh.weld(tolerance)?;
        (upload.positions, upload.indices) = mesh.into_parts();
        upload.offer();
        Ok(upload.positions.len())
    }))
}

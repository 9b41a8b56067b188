//! Pressing the mesh in.

use super::World;
use super::history::Edit;
use crate::tree::Patch;
use crate::{Error, Mesh, error};
use glam::{DVec3, Vec3};

/// How a dent's depth falls off towards its rim.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum DentShape {
    /// A vertex at distance `d` moves by
    /// `depth · (1 − (d / radius)²)²`, so the rim is smooth.
    #[default]
    Smooth,
    /// Every vertex in range moves by the whole depth, so the rim is
    /// a step. This is the classic dent.
    Hard,
}

/// A push on every vertex that is less than `radius` from `center`.
///
/// ```
/// use plumbline::{Dent, DentShape, glam::DVec3};
///
/// let footprint = Dent::new(DVec3::ZERO, 1.0, 0.2);
/// let punch =
///     Dent { direction: DVec3::X, shape: DentShape::Hard, ..footprint };
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dent {
    /// Where it is deepest.
    pub center: DVec3,
    /// How far it reaches, in 3D.
    pub radius: f64,
    /// How far a vertex at the centre moves. Below zero, it makes a
    /// mound.
    pub depth: f64,
    /// The way that vertices move. It may have any length but zero.
    pub direction: DVec3,
    /// How the depth falls off.
    pub shape: DentShape,
}

impl Dent {
    /// A smooth dent, straight down.
    pub fn new(center: DVec3, radius: f64, depth: f64) -> Self {
        let (direction, shape) = (DVec3::NEG_Y, DentShape::Smooth);
        Self { center, radius, depth, direction, shape }
    }

    /// How far a vertex at `p` moves, if it is in range.
    #[inline]
    fn push_at(&self, p: DVec3) -> Option<f64> {
        let d = p.distance(self.center);
        (d < self.radius).then(|| match self.shape {
            DentShape::Smooth => {
                let x = d / self.radius;
                self.depth * ((1.0 - x * x) * (1.0 - x * x))
            }
            DentShape::Hard => self.depth,
        })
    }
}

/// A loop of its own, in which the cache misses overlap.
#[inline(never)]
fn vertices(patch: &Patch, mesh: &Mesh) -> Vec<[u32; 3]> {
    let mut list = Vec::with_capacity(patch.items.len());
    for item in &patch.items {
        list.push(item.vertices(mesh));
    }
    list
}

impl World {
    /// Makes a dent, and returns the number of vertices in it. Every
    /// later query sees the new shape.
    ///
    /// It adds no vertices, so where triangles are large, call
    /// [`refine`](Self::refine) first.
    pub fn dent(&mut self, dent: Dent) -> Result<usize, Error> {
        let Dent { center, radius, depth, direction, .. } = dent;
        error::point("center", center)?;
        error::length("radius", radius)?;
        error::finite("depth", depth)?;
        let unit = error::direction("direction", direction)?;

        let Self { mesh, tree, scratch, .. } = self;
        let patch = Patch::new(tree, center, radius);
        scratch.extend(vertices(&patch, mesh).as_flattened());
        let mut moved = Vec::with_capacity(scratch.list().len());
        for &vertex in scratch.list() {
            let p = mesh.positions[vertex as usize].as_dvec3();
            if let Some(push) = dent.push_at(p) {
                moved.push((vertex, (p + push * unit).as_vec3()));
            }
        }
        if !moved.iter().all(|(_, position)| position.is_finite()) {
            scratch.clear();
            return Err(Error::NotFinite("depth"));
        }

        self.swap_positions(&mut moved, &patch);
        let count = moved.len();
        self.history.record(Edit {
            // A copy has no room to spare.
            moved: moved.clone(),
            ..Edit::before(&self.mesh)
        });
        Ok(count)
    }

    /// Puts the listed vertices back where they were.
    pub(super) fn undent(&mut self, moved: &mut [(u32, Vec3)]) {
        let Self { mesh, tree, scratch, .. } = self;
        let at =
            |vertex: u32| mesh.positions[vertex as usize].as_dvec3();
        let Some(center) = moved.first().map(|first| at(first.0))
        else {
            return;
        };
        let mut radius = 0.0;
        for &(vertex, _) in moved.iter() {
            scratch.insert(vertex);
            radius = at(vertex).distance(center).max(radius);
        }
        let patch = Patch::new(tree, center, radius);
        let mut touched = vertices(&patch, mesh);
        touched.retain(|corners| {
            corners.iter().any(|&v| scratch.contains(v))
        });
        scratch.extend(touched.as_flattened());
        self.swap_positions(moved, &patch);
    }

    /// Gives each listed vertex its listed position, and leaves the old
    /// one in the list. The scratch set holds the patch's vertices.
    fn swap_positions(
        &mut self,
        moved: &mut [(u32, Vec3)],
        patch: &Patch,
    ) {
        for (vertex, position) in moved {
            std::mem::swap(
                &mut self.mesh.positions[*vertex as usize],
                position,
            );
        }
        self.tree.refit(patch, &self.mesh);
        self.touch_marked();
    }
}

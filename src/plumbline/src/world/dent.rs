//! Pressing the mesh in.

use super::World;
use super::history::Edit;
use crate::tree::{Kind, Region};
use crate::{Error, error};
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
        let region = Region::new(center - radius, center + radius);
        tree.each(&region, |child| match child.kind() {
            Kind::Triangle(triangle) => {
                for vertex in mesh.indices[triangle as usize] {
                    scratch.insert(vertex);
                }
            }
            Kind::Vertex(vertex) => _ = scratch.insert(vertex),
            Kind::Node(_) => {}
        });
        let mut moved = Vec::with_capacity(scratch.list().len());
        moved.extend(scratch.list().iter().filter_map(|&vertex| {
            let p = mesh.positions[vertex as usize].as_dvec3();
            Some((vertex, (p + dent.push_at(p)? * unit).as_vec3()))
        }));
        scratch.clear();
        if !moved.iter().all(|(_, position)| position.is_finite()) {
            return Err(Error::NotFinite("depth"));
        }

        self.swap_positions(&mut moved);
        let count = moved.len();
        self.history.record(Edit {
            moved: moved.into(),
            ..Edit::before(&self.mesh)
        });
        Ok(count)
    }

    /// Gives each listed vertex its listed position, and leaves the
    /// old one in the list.
    pub(super) fn swap_positions(&mut self, moved: &mut [(u32, Vec3)]) {
        let Self { mesh, tree, scratch, .. } = self;
        for (vertex, position) in moved.iter_mut() {
            std::mem::swap(
                &mut mesh.positions[*vertex as usize],
                position,
            );
            scratch.insert(*vertex);
        }

        // The tree still has each triangle where it was.
        let region = Region::around(moved.iter().map(|&(_, old)| old));
        let mut touched = Vec::with_capacity(8 * moved.len());
        tree.refit(&region, mesh, |child| {
            let vertices = match child.kind() {
                Kind::Triangle(triangle) => {
                    mesh.indices[triangle as usize]
                }
                Kind::Vertex(vertex) => [vertex; 3],
                Kind::Node(_) => return false,
            };
            let changed = vertices.iter().any(|&v| scratch.contains(v));
            if changed {
                touched.extend(vertices);
            }
            changed
        });
        scratch.clear();
        self.touch_vertices(&touched);
    }
}

//! Seeded numbers, points and turns.

use glam::{DQuat, DVec3};
use plumbline::Mesh;

pub struct Dice(pub fastrand::Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.0.f64()
    }

    /// Each power of ten is as likely as the next.
    pub fn size(&mut self, low: f64, high: f64) -> f64 {
        self.between(low.ln(), high.ln()).exp()
    }

    pub fn point(&mut self, half: f64) -> DVec3 {
        DVec3::from_array([(); 3].map(|()| self.between(-half, half)))
    }

    /// A unit vector. One in five follows an axis or a diagonal.
    pub fn way(&mut self) -> DVec3 {
        let point = self.point(1.0);
        if self.0.u8(..5) == 0 { point.round() } else { point }.normalize_or(DVec3::NEG_Y)
    }

    pub fn turn(&mut self) -> DQuat {
        DQuat::from_axis_angle(self.point(1.0).normalize(), self.between(0.0, 6.0))
    }

    /// A corner of one of the mesh's triangles, a point on an edge, or a point on a face.
    pub fn on(&mut self, mesh: &Mesh) -> DVec3 {
        let corners = mesh.indices()[self.0.usize(..mesh.indices().len())];
        let [a, b, c] = corners.map(|v| mesh.positions()[v as usize].as_dvec3());
        let [s, t] = [(); 2].map(|()| self.between(-0.4, 1.0).max(0.0));
        a.lerp(b, s).lerp(c, t)
    }

    pub fn near(&mut self, mesh: &Mesh, within: f64) -> DVec3 {
        self.on(mesh) + self.point(within)
    }
}

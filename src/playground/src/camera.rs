//! A camera that follows the hero, and keeps out of the walls.

use glam::{DVec2, DVec3, dvec3};
use plumbline::World;

/// The tangent of half the field of view, across the screen's shorter side.
const OPENING: f64 = 0.52;
/// The camera is a sphere this large. Its near plane fits inside.
const RADIUS: f64 = 0.25;
pub const NEAR: f64 = 0.08;
const FOLLOWING: f64 = 9.0;

pub struct Camera {
    yaw: f64,
    pitch: f64,
    /// How far back it would like to be, and how far back it is.
    wanted: f64,
    distance: f64,
    /// The point that it looks at. It trails the hero, and so evens out steps and jumps.
    pub target: DVec3,
    /// The middle of a new mesh, which it shows whole until the player moves.
    overview: Option<DVec3>,
    pub aspect: f64,
    pub settled: bool,
}

impl Camera {
    pub fn behind(hero: DVec3) -> Self {
        let (yaw, pitch, aspect) = (0.0, 0.4, 1.5);
        Self {
            yaw,
            pitch,
            wanted: FOLLOWING,
            distance: FOLLOWING,
            target: hero,
            overview: None,
            aspect,
            settled: false,
        }
    }

    pub fn show_whole(&mut self, low: DVec3, high: DVec3) {
        (self.target, self.yaw, self.pitch) = (low.midpoint(high), 0.5, 0.55);
        self.overview = Some(self.target);
        self.wanted = (0.5 * low.distance(high) / OPENING).max(FOLLOWING);
        self.distance = self.wanted;
    }

    pub fn end_overview(&mut self) {
        if self.overview.take().is_some() {
            self.wanted = FOLLOWING;
        }
    }

    /// In radians, to the right and down.
    pub fn turn(&mut self, by: DVec2) {
        self.yaw -= by.x;
        self.pitch = (self.pitch + by.y).clamp(-0.3, 1.45);
    }

    pub fn zoom(&mut self, factor: f64) {
        self.wanted = (self.wanted * factor).clamp(2.5, self.wanted.max(60.0));
    }

    /// The level directions that are right and ahead on the screen.
    pub fn heading(&self) -> (DVec3, DVec3) {
        let (sine, cosine) = self.yaw.sin_cos();
        (dvec3(cosine, 0.0, -sine), dvec3(-sine, 0.0, -cosine))
    }

    pub fn forward(&self) -> DVec3 {
        self.pitch.cos() * self.heading().1 - self.pitch.sin() * DVec3::Y
    }

    pub fn eye(&self) -> DVec3 {
        self.target - self.distance * self.forward()
    }

    /// The tangents of half the field of view, across and up.
    pub fn opening(&self) -> DVec2 {
        OPENING * DVec2::new(self.aspect.max(1.0), self.aspect.recip().max(1.0))
    }

    /// The direction through a point of the screen, which runs from -1 to 1, right and up.
    pub fn ray(&self, point: DVec2) -> DVec3 {
        let (right, forward, out) = (self.heading().0, self.forward(), point * self.opening());
        (forward + out.x * right + out.y * right.cross(forward)).normalize()
    }

    pub fn follow(&mut self, hero: DVec3, world: &World, seconds: f64) {
        let ease = |rate: f64| 1.0 - (-rate * seconds).exp();
        let before = self.eye();
        let room = |from: DVec3, d: DVec3| {
            world.sweep_sphere(from, RADIUS, d).ok().flatten().map_or(1.0, |hit| hit.time)
        };
        let free = if self.overview.is_some() {
            self.wanted
        } else {
            // The target never trails to the far side of a wall, or the camera would start there.
            let lag = (self.target - hero - 0.6 * DVec3::Y)
                * (1.0 - dvec3(ease(12.0), ease(5.0), ease(12.0)));
            let offset = lag + 0.6 * DVec3::Y;
            self.target = hero + room(hero, offset) * offset;
            let back = self.wanted.max(self.distance);
            let share = room(self.target, -back * self.forward());
            if share < 1.0 {
                self.distance = self.distance.min(share * back);
            }
            self.wanted.min(share * back)
        };
        self.distance += (free - self.distance) * ease(4.0);
        self.settled = seconds > 0.0 && self.eye().distance(before) < 0.01 * seconds;
    }
}

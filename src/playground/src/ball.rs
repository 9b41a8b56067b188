//! A sphere that flies, bounces and rolls.

use crate::STEP;
use crate::collision::{Collider, Touch};
use glam::{DVec3, Quat};
use plumbline::Contacts;
use plumbline::geometry::{Plane, nearest_allowed};

/// A hit slower than this does not bounce, and a faster one keeps this share of its speed.
const THUD: f64 = 2.5;
const BOUNCE: f64 = 0.3;
/// Rolling slows it by this share of the push against the ground.
const RESISTANCE: f64 = 0.22;
const TOP_SPEED: f64 = 120.0;

#[derive(Clone, Copy)]
pub struct Ball {
    pub center: DVec3,
    /// Its centre a step ago, for drawing between steps.
    pub previous: DVec3,
    pub velocity: DVec3,
    pub radius: f64,
    pub turn: Quat,
}

/// Where a ball hit, and how fast.
#[derive(Clone, Copy)]
pub struct Impact {
    pub touch: Touch,
    pub speed: f64,
}

impl Ball {
    pub fn new(center: DVec3, radius: f64) -> Self {
        Self {
            center,
            previous: center,
            velocity: DVec3::ZERO,
            radius,
            turn: Quat::from_rotation_z(0.5),
        }
    }

    /// One step of free flight. Returns its hardest hit.
    pub fn fly(&mut self, collider: &mut Collider) -> Option<Impact> {
        self.velocity.y -= collider.settings.gravity * STEP;
        self.velocity = self.velocity.clamp_length_max(TOP_SPEED);
        self.go_to(collider.slide(self.center, self.radius, self.velocity * STEP));

        // All the surfaces at once. Taken in turn, the sides of a crease toss it back and forth.
        let (mut planes, touches) =
            ([Plane { normal: DVec3::ZERO, offset: 0.0 }; Contacts::MAX], &collider.touches);
        for (plane, touch) in planes.iter_mut().zip(touches.iter()) {
            plane.normal = touch.normal;
        }
        let count = touches.len().min(planes.len());
        let along = nearest_allowed(self.velocity, &planes[..count], &mut ()).unwrap_or_default();
        let lost = along - self.velocity;
        let speed = lost.length();
        let hardest =
            touches.iter().max_by(|a, b| a.normal.dot(lost).total_cmp(&b.normal.dot(lost)));
        let &touch = hardest.filter(|_| speed > 0.0)?;
        let bounce = if speed > THUD { BOUNCE } else { 0.0 };
        self.velocity = 0.99 * along.move_towards(DVec3::ZERO, RESISTANCE * speed) + bounce * lost;
        Some(Impact { touch, speed })
    }

    /// Moves it, and rolls it to match.
    pub fn go_to(&mut self, center: DVec3) {
        let roll = DVec3::Y.cross(center - self.center) / self.radius;
        // A small turn needs no trigonometry.
        let half = (0.5 * roll.as_vec3()).clamp_length_max(0.5);
        self.turn = (Quat::from_xyzw(half.x, half.y, half.z, 1.0) * self.turn).normalize();
        (self.previous, self.center) = (self.center, center);
    }

    /// Its centre, the fraction `blend` of the way through the last step.
    pub fn between(&self, blend: f64) -> DVec3 {
        self.previous.lerp(self.center, blend)
    }

    pub fn is_still(&self) -> bool {
        self.previous.distance_squared(self.center) < 1e-6
    }
}

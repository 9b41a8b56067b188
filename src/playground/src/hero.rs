//! The sphere that the player walks, holds and throws.

use crate::STEP;
use crate::ball::{Ball, Impact};
use crate::collision::{Collider, Touch};
use crate::settings::Method;
use glam::DVec3;
use plumbline::Character;

pub const RADIUS: f64 = 0.5;
const SPEED: f64 = 6.0;
const ACCELERATION: f64 = 45.0;
const JUMP_SPEED: f64 = 8.0;
/// A landing slower than this leaves no dent.
const HARD: f64 = 4.5;
/// A jump still counts this many steps before landing, or after leaving the ground.
const GRACE: u32 = 7;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// It waits for the player, so that it cannot fall off a strange mesh unseen.
    Parked,
    Walking,
    /// Pulled towards this point.
    Held(DVec3),
    Thrown,
}

pub struct Hero {
    pub ball: Ball,
    pub mode: Mode,
    pub grounded: bool,
    /// Steps left in which it may jump, and in which a press of Jump still counts.
    footing: u32,
    wish: u32,
    /// True as it drops into its own dent, which must not make another.
    sinking: bool,
}

impl Hero {
    pub fn new(center: DVec3) -> Self {
        Self {
            ball: Ball::new(center, RADIUS),
            mode: Mode::Parked,
            grounded: true,
            footing: GRACE,
            wish: 0,
            sinking: false,
        }
    }

    pub fn press_jump(&mut self) {
        self.wish = GRACE;
    }

    pub fn wake(&mut self) {
        if self.mode == Mode::Parked {
            self.mode = Mode::Walking;
        }
    }

    pub fn throw(&mut self, velocity: DVec3) {
        (self.ball.velocity, self.mode, self.sinking) = (velocity, Mode::Thrown, false);
    }

    pub fn is_at_rest(&self) -> bool {
        let standing =
            self.mode == Mode::Walking && self.grounded && self.ball.velocity == DVec3::ZERO;
        self.wish == 0 && self.ball.is_still() && (standing || self.mode == Mode::Parked)
    }

    /// `walk` is level, and at most 1 long. Returns a hit that should dent the ground.
    pub fn step(&mut self, walk: DVec3, collider: &mut Collider) -> Option<Touch> {
        if walk != DVec3::ZERO || self.wish > 0 {
            self.wake();
        }
        let impact = match self.mode {
            Mode::Parked => None,
            Mode::Walking => self.walk(walk, collider),
            Mode::Held(target) => {
                let ball = &mut self.ball;
                ball.go_to(collider.slide(
                    ball.center,
                    RADIUS,
                    (0.4 * (target - ball.center)).clamp_length_max(2.0),
                ));
                ball.velocity = ball.velocity.lerp((ball.center - ball.previous) / STEP, 0.35);
                self.grounded = false;
                None
            }
            Mode::Thrown => {
                let impact = self.ball.fly(collider);
                let steering = walk != DVec3::ZERO || self.wish > 0;
                if impact.is_some() && (steering || self.ball.velocity.length() < 2.0) {
                    self.mode = Mode::Walking;
                }
                impact
            }
        };
        self.wish = self.wish.saturating_sub(1);

        let Impact { touch, speed } = impact?;
        let dents = speed > HARD && !self.sinking;
        self.sinking = dents;
        if dents && self.mode == Mode::Walking {
            // It goes on down with the ground, and not after it.
            (self.ball.velocity.y, self.grounded, self.footing) = (-speed, false, GRACE);
        }
        dents.then_some(touch)
    }

    fn walk(&mut self, walk: DVec3, collider: &mut Collider) -> Option<Impact> {
        let velocity = &mut self.ball.velocity;
        let grip = if self.grounded { 1.0 } else { 0.5 };
        *velocity =
            velocity.move_towards((SPEED * walk).with_y(velocity.y), grip * ACCELERATION * STEP);
        self.footing = if self.grounded { GRACE } else { self.footing.saturating_sub(1) };
        if self.wish > 0 && self.footing > 0 {
            (velocity.y, self.grounded, self.sinking) = (JUMP_SPEED, false, false);
            (self.wish, self.footing) = (0, 0);
        }
        match collider.settings.method {
            Method::Sweep => self.walk_as_character(collider),
            _ => self.walk_as_classic(collider),
        }
    }

    fn walk_as_character(&mut self, collider: &mut Collider) -> Option<Impact> {
        let Ball { center, velocity, .. } = self.ball;
        let mut character = Character::new(center, RADIUS).ok()?;
        (character.vertical_speed, character.grounded) = (velocity.y, self.grounded);
        character.settings.gravity = collider.settings.gravity;
        let reach = RADIUS + 2.0 * STEP * velocity.length() + character.settings.snap_distance;
        let step = collider
            .with_world(center, reach, |world| character.step(world, velocity, false, STEP))
            .ok()?;

        collider.touches.clear();
        collider.touches.extend(step.contacts.iter().map(Touch::from));
        self.ball.go_to(character.position);
        (self.ball.velocity.y, self.grounded) = (character.vertical_speed, character.grounded);
        step.landing
            .map(|l| Impact { touch: Touch { point: l.point, normal: DVec3::Y }, speed: l.speed })
    }

    /// Each frame adds gravity to the velocity, and that to the position.
    fn walk_as_classic(&mut self, collider: &mut Collider) -> Option<Impact> {
        let ball = &mut self.ball;
        ball.velocity.y -= collider.settings.gravity * STEP;
        ball.go_to(collider.slide(ball.center, RADIUS, ball.velocity * STEP));

        let speed = -ball.velocity.y;
        let stopping = collider.touches.iter().find(|touch| touch.normal.y * speed.signum() > 0.7);
        self.grounded = stopping.is_some() && speed > 0.0;
        let point = stopping?.point;
        ball.velocity.y = 0.0;
        Some(Impact { touch: Touch { point, normal: DVec3::Y }, speed })
    }
}

//! What the player can do besides walking. A point of the screen runs from -1 to 1, right and up.

use crate::collision::Boxes;
use crate::hero::{Mode, RADIUS};
use crate::rain::Rain;
use crate::{Game, Mark};
use glam::{DVec2, DVec3};

/// The furthest that the hero can be pulled in one grab.
const ARM: f64 = 14.0;

impl Game {
    pub fn jump(&mut self) {
        self.hero.press_jump();
        self.camera.end_overview();
    }

    /// In radians, to the right and down.
    pub fn turn_camera(&mut self, by: DVec2) {
        self.camera.turn(by);
    }

    pub fn zoom(&mut self, factor: f64) {
        self.camera.zoom(factor);
    }

    /// Dents whatever is under a point of the screen: down into ground, and straight into a wall.
    pub fn dent_at(&mut self, point: DVec2) {
        if let Ok(Some(hit)) =
            self.world().raycast(self.eye(), self.camera.ray(point), f64::INFINITY)
        {
            let direction = if hit.normal.y > 0.5 { DVec3::NEG_Y } else { -hit.normal };
            self.press(Mark::new(hit.point, direction, &self.settings, false));
        }
    }

    /// Pulls the hero towards a point of the screen. Up the screen is both up and away.
    pub fn hold(&mut self, point: DVec2) {
        let (right, ahead) = self.camera.heading();
        let (eye, ray, anchor) =
            (self.eye(), self.camera.ray(point), self.camera.target - 0.6 * DVec3::Y);
        let anchor = if anchor.distance(self.hero.ball.center) < 2.0 * ARM {
            anchor
        } else {
            self.hero.ball.center
        };
        let normal = right.cross(ahead + 0.9 * DVec3::Y);
        let along = normal.dot(anchor - eye) / normal.dot(ray).min(-1e-3);
        self.hero.mode = Mode::Held(anchor + (eye + along * ray - anchor).clamp_length_max(ARM));
        self.camera.settled = false;
    }

    pub fn let_go(&mut self) {
        if let Mode::Held(_) = self.hero.mode {
            self.hero.throw(self.hero.ball.velocity);
            self.camera.end_overview();
        }
    }

    /// A throw for a keyboard or a gamepad.
    pub fn throw_ahead(&mut self) {
        self.hero.throw(11.0 * self.camera.heading().1 + 11.0 * DVec3::Y);
        self.camera.end_overview();
    }

    pub fn start_rain(&mut self) {
        let over = self.camera.target;
        let top = f64::from(self.ground.bounds.1.y);
        self.rain = Rain::over(over.with_y(if self.placement.is_some() {
            top.max(over.y)
        } else {
            over.y
        }));
    }

    pub fn undo(&mut self) {
        // The ground is about to rise, and would leave them under it.
        self.rain = Rain::default();
        let Some(&last) = self.marks().last() else { return };
        let before = self.marks().to_vec();
        self.ground.undo();
        self.boxes = Boxes::default();

        let center = self.hero.ball.center;
        let near = |mark: &&Mark| {
            center.distance(mark.center.into()) < f64::from(mark.radius + mark.depth) + RADIUS
        };
        let risen: f32 =
            before[self.marks().len()..].iter().filter(near).map(|mark| mark.depth).sum();
        let lift = -f64::from(risen) * last.direction.as_dvec3().normalize();
        if let Ok(hit) = self.world().sweep_sphere(center + lift, RADIUS, -lift) {
            self.hero.ball.go_to(center + lift - hit.map_or(1.0, |hit| hit.time) * lift);
        }
        self.camera.settled = false;
    }

    pub fn reset(&mut self) {
        self.ground.reset();
        (self.rain, self.boxes) = Default::default();
        self.respawn();
    }
}

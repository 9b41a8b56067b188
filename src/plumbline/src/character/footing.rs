//! Telling ground from walls.

use super::Settings;
use crate::geometry::Feature;
use crate::mover::{Response, SLOPE_SLACK, Slider};
use crate::{Contact, World};
use glam::DVec3;

/// How far past a step's edge its top is looked for, in radii. Much
/// lower, and the look lands on the riser. Much higher, and it lands
/// on the next step.
const BEYOND: f64 = 0.05;

pub(super) struct Footing<'a> {
    world: &'a World,
    radius: f64,
    step_height: f64,
    /// The `y` of the normal of the steepest ground.
    least_y: f64,
}

impl<'a> Footing<'a> {
    pub fn new(world: &'a World, settings: &Settings) -> Self {
        let Settings { radius, step_height, .. } = *settings;
        let least_y = settings.least_ground_y() - SLOPE_SLACK;
        Self { world, radius, step_height, least_y }
    }

    /// Walking slides along everything, but up nothing that is steep.
    pub fn walking(&self, contact: &Contact) -> Response {
        let steep = contact.normal.y > 0.0 && !self.is_ground(contact);
        if steep { Response::Wall } else { Response::Slide }
    }

    /// Falling stops dead on ground, so nothing creeps down a slope.
    pub fn falling(&self, contact: &Contact) -> Response {
        if self.is_ground(contact) {
            Response::Stop
        } else {
            Response::Slide
        }
    }

    /// The most level contact that holds the sphere up.
    ///
    /// Steep surfaces hold it together if they leave it no steep way
    /// down, as in a pit. Otherwise it could never jump out.
    pub fn support(&self, slider: &Slider) -> Option<Contact> {
        let fall = slider.allowed(DVec3::NEG_Y, &|c| self.falling(c));
        let held =
            fall.length_squared() <= 1.0 - self.least_y * self.least_y;
        let highest = slider
            .touching()
            .reduce(|a, b| if b.normal.y > a.normal.y { b } else { a });
        highest.filter(|_| held).copied()
    }

    /// A level move, tipped up or down to lie along the ground. It
    /// keeps its heading and its length.
    pub fn along_ground(&self, slider: &Slider, level: DVec3) -> DVec3 {
        let ground = slider.touching().filter(|c| self.is_ground(c));
        let rises = ground.map(|c| -c.normal.dot(level) / c.normal.y);
        let rise = rises.reduce(|a, b| if b > a { b } else { a });
        level
            .with_y(rise.unwrap_or(0.0))
            .clamp_length_max(level.length())
    }

    pub fn is_ground(&self, contact: &Contact) -> bool {
        contact.normal.y >= self.least_y || self.is_step(contact)
    }

    /// Whether a steep contact is low on the sphere, and on something
    /// that ends within the step height.
    fn is_step(&self, contact: &Contact) -> bool {
        let Contact { point, normal: n, feature, .. } = *contact;
        let to_spare = self.step_height - self.radius * (1.0 - n.y);
        if to_spare < -SLOPE_SLACK * self.radius {
            return false;
        }
        if let Feature::Edge(i) = feature {
            // The side of a steep ramp, or a rail, is no step.
            let (a, b) = self
                .world
                .mesh
                .triangle(contact.triangle)
                .edge(i.into());
            let level = (b - a).with_y(0.0).length();
            if level < self.least_y * a.distance(b) {
                return false;
            }
        }

        // Go up the slope to the step height, and look down.
        let up = DVec3::Y.reject_from_normalized(n).normalize();
        let beyond = BEYOND * self.radius;
        let (start, climb) =
            (point + 0.01 * beyond * n, to_spare / up.y + beyond);
        if self.world.first_on_ray(start, up, climb).is_some() {
            return false;
        }
        let top = self.world.first_on_ray(
            start + climb * up,
            DVec3::NEG_Y,
            climb * up.y + beyond,
        );
        // With no top at all, it is a low fence.
        top.map_or(feature != Feature::Face, |top| {
            top.normal.y >= self.least_y
        })
    }
}

//! One dent, rounded so that a link can hold it exactly.

use crate::Settings;
use crate::settings::{Large, Shape};
use glam::{DVec3, Vec3};
use plumbline::{Dent, DentShape};

/// What a centre, a radius and a depth are multiples of, and the length of a direction.
pub(crate) const GRID: f32 = 1024.0;
pub(crate) const RADIUS_GRID: f32 = 40.0;
pub(crate) const DEPTH_GRID: f32 = 100.0;
const DIRECTION: f64 = 127.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub center: Vec3,
    pub radius: f32,
    pub depth: f32,
    /// Whole numbers, not all zero.
    pub direction: Vec3,
    pub hard: bool,
    /// Whether large triangles are split first.
    pub split: bool,
    /// Undo takes back a whole shower of these at once.
    pub rain: bool,
}

impl Mark {
    /// A dent as the sliders have it, or a smaller one for `rain`.
    pub fn new(center: DVec3, direction: DVec3, settings: &Settings, rain: bool) -> Self {
        let (wide, deep) = if rain { (0.5, 0.5) } else { (1.0, 1.0) };
        Self {
            center: (center.as_vec3() * GRID).round() / GRID + 0.0,
            radius: ((wide * settings.radius) as f32 * RADIUS_GRID).round() / RADIUS_GRID,
            depth: ((deep * settings.depth) as f32 * DEPTH_GRID).round() / DEPTH_GRID,
            direction: (direction.normalize_or(DVec3::NEG_Y) * DIRECTION).round().as_vec3() + 0.0,
            hard: settings.shape == Shape::Hard,
            split: settings.large == Large::Split,
            rain,
        }
    }

    pub(crate) fn dent(&self) -> Dent {
        Dent {
            center: self.center.into(),
            radius: self.radius.into(),
            depth: self.depth.into(),
            direction: self.direction.into(),
            shape: if self.hard { DentShape::Hard } else { DentShape::Smooth },
        }
    }
}

//! The shapes that are tested against four boxes at once.
//!
//! Queries are `f64` and boxes are `f32`. So each shape is grown by
//! the rounding of its position, and each distance is shrunk by the
//! rounding of its sum. A box that could hold an answer always passes.

use super::Node;
use glam::{DVec3, Vec3, Vec4};

/// More than the relative error of any one test.
const SLACK: f32 = 8.0 * f32::EPSILON;

pub(crate) trait Probe {
    /// A rank for each lane, lowest first, and the lanes that are met.
    fn test(&self, node: &Node) -> (Vec4, u32);

    /// The highest rank that a box within `distance` can have.
    fn rank(distance: f64) -> f32;
}

#[inline]
fn splat(v: Vec3) -> [Vec4; 3] {
    [Vec4::splat(v.x), Vec4::splat(v.y), Vec4::splat(v.z)]
}

#[inline]
fn rounded_up(value: f64) -> f32 {
    value as f32 * (1.0 + SLACK) + f32::MIN_POSITIVE
}

/// The boxes that touch a box.
pub(crate) struct Region {
    low: [Vec4; 3],
    high: [Vec4; 3],
}

impl Region {
    #[inline]
    pub fn new(low: DVec3, high: DVec3) -> Self {
        let step = |v: DVec3| v.abs() * f64::from(f32::EPSILON);
        let (low, high) = (low - step(low), high + step(high));
        Self { low: splat(low.as_vec3()), high: splat(high.as_vec3()) }
    }

    /// The box round some vertices.
    pub fn around(points: impl IntoIterator<Item = Vec3>) -> Self {
        let grown =
            |(low, high): (Vec3, Vec3), p| (low.min(p), high.max(p));
        let (low, high) =
            points.into_iter().fold((Vec3::MAX, Vec3::MIN), grown);
        Self { low: splat(low), high: splat(high) }
    }

    /// The lanes whose boxes it touches.
    #[inline]
    pub(super) fn meets(&self, node: &Node) -> u32 {
        let on = |axis: usize| {
            node.low[axis].cmple(self.high[axis])
                & self.low[axis].cmple(node.high[axis])
        };
        (on(0) & on(1) & on(2)).bitmask() & u32::from(node.used)
    }
}

/// Ranks boxes by their squared distance from a point.
pub(crate) struct Ball(Region);

impl Ball {
    #[inline]
    pub fn new(center: DVec3) -> Self {
        Self(Region::new(center, center))
    }
}

impl Probe for Ball {
    #[inline]
    fn test(&self, node: &Node) -> (Vec4, u32) {
        let squared = |axis: usize| {
            let below = node.low[axis] - self.0.high[axis];
            let above = self.0.low[axis] - node.high[axis];
            let gap = below.max(above).max(Vec4::ZERO);
            gap * gap
        };
        (squared(0) + squared(1) + squared(2), 0b1111)
    }

    #[inline]
    fn rank(distance: f64) -> f32 {
        rounded_up(distance * distance)
    }
}

/// Ranks boxes by how far a sphere travels before it meets them.
pub(crate) struct Path {
    start: Region,
    /// One over each component of the unit direction.
    inverse: [Vec4; 3],
}

impl Path {
    /// Stands in for 1 / 0, whose product with zero would be NaN.
    const STILL: f64 = 1e38;

    /// `extent` is the size of the mesh's largest coordinate.
    #[inline]
    pub fn new(
        start: DVec3,
        radius: f64,
        unit: DVec3,
        extent: f64,
    ) -> Self {
        // A path that lies in a box's side must stay between the
        // sides, with `STILL`, for longer than the mesh is wide.
        let reach =
            radius + 1e-30 * (extent + start.abs().max_element());
        let still = DVec3::splat(Self::STILL);
        let inverse = unit.recip().min(still).max(-still).as_vec3();
        Self {
            start: Region::new(start - reach, start + reach),
            inverse: splat(inverse),
        }
    }
}

impl Probe for Path {
    #[inline]
    fn test(&self, node: &Node) -> (Vec4, u32) {
        let (mut enter, mut leave) = (Vec4::ZERO, Vec4::INFINITY);
        for axis in 0..3 {
            let a = (node.low[axis] - self.start.high[axis])
                * self.inverse[axis];
            let b = (node.high[axis] - self.start.low[axis])
                * self.inverse[axis];
            enter = enter.max(a.min(b));
            leave = leave.min(a.max(b));
        }
        (enter, enter.cmple(leave * (1.0 + SLACK)).bitmask())
    }

    #[inline]
    fn rank(distance: f64) -> f32 {
        rounded_up(distance)
    }
}

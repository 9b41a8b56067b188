//! The shapes that are tested against four boxes or triangles at once.
//!
//! Queries are `f64` and the tree is `f32`. So each shape is grown by
//! the rounding of its position, and each distance is shrunk by the
//! rounding of its sum. What could hold an answer always passes.

use super::sieve::{Corners, Fence, positive};
use super::{Boxes, Leaf, Wide};
use crate::geometry::largest;
use glam::{DVec3, Vec3, Vec4};

/// More than the relative error of any one test.
const SLACK: f32 = 8.0 * f32::EPSILON;

/// Gives each lane a rank, lowest first. One that is missed gets NaN
/// or more than any `rank`.
pub(crate) trait Probe {
    fn test(&self, boxes: &Boxes) -> Vec4;

    /// Raises the ranks of a leaf's boxes to those of its triangles.
    fn sift(&self, leaf: &Leaf, ranks: Vec4) -> Vec4;

    fn wants_copies(&self) -> bool {
        false
    }

    /// The highest rank that anything within `distance` can have.
    fn rank(distance: f64) -> f32;
}

#[inline]
fn rounded_up(value: f64) -> f32 {
    value as f32 * (1.0 + SLACK) + f32::MIN_POSITIVE
}

/// The boxes that touch a box.
pub(crate) struct Region(Boxes);

impl Region {
    #[inline]
    pub fn new(low: DVec3, high: DVec3) -> Self {
        let step = |v: DVec3| v.abs() * f64::from(f32::EPSILON);
        let (low, high) = (low - step(low), high + step(high));
        Self::exactly(low.as_vec3(), high.as_vec3())
    }

    /// The box round some vertices.
    pub fn around(points: impl IntoIterator<Item = Vec3>) -> Self {
        let grown =
            |(low, high): (Vec3, Vec3), p| (low.min(p), high.max(p));
        let (low, high) =
            points.into_iter().fold((Vec3::MAX, Vec3::MIN), grown);
        Self::exactly(low, high)
    }

    #[inline(always)]
    fn exactly(low: Vec3, high: Vec3) -> Self {
        Self(Boxes { low: Wide::splat(low), high: Wide::splat(high) })
    }

    /// How far apart it is from each box, on each axis.
    #[inline(always)]
    fn gaps(&self, boxes: &Boxes) -> Wide {
        (boxes.low - self.0.high).max(self.0.low - boxes.high)
    }

    /// The lanes whose boxes it touches.
    #[inline(always)]
    pub(super) fn meets(&self, boxes: &Boxes) -> u32 {
        self.gaps(boxes).most().cmple(Vec4::ZERO).bitmask()
    }
}

/// Where the sieve measures from.
struct Origin {
    point: Wide,
    /// The size of the numbers that it adds to each measurement.
    size: f32,
}

impl Origin {
    #[inline]
    fn new(point: DVec3, radius: f64) -> Self {
        let size = (largest(point) + radius) as f32;
        Self { point: Wide::splat(point.as_vec3()), size }
    }

    /// A leaf's corners from here, and more than the error of a fence.
    #[inline(always)]
    fn measure(&self, leaf: &Leaf) -> (Corners, Vec4) {
        let [a, b, c] = leaf.corners;
        let (a, b, c) =
            (a - self.point, b - self.point, c - self.point);
        let extent =
            Boxes { low: a.min(b).min(c), high: a.max(b).max(c) }
                .extent();
        // The first product overflows before any of a fence's does, and
        // the last term covers those that are too small for `f32`.
        let error = extent * 1e21 * (6e-21 * SLACK)
            + (SLACK * self.size + 1e-28);
        ([a, b, c], error)
    }
}

/// Ranks by the squared distance from a point.
pub(crate) struct Ball {
    center: Region,
    origin: Origin,
    /// Whether every copy of a triangle is wanted, and not only the first.
    pub copies: bool,
}

impl Ball {
    #[inline]
    pub fn new(center: DVec3) -> Self {
        let origin = Origin::new(center, 0.0);
        Self {
            center: Region::new(center, center),
            origin,
            copies: false,
        }
    }
}

impl Probe for Ball {
    #[inline(always)]
    fn wants_copies(&self) -> bool {
        self.copies
    }

    #[inline(always)]
    fn test(&self, boxes: &Boxes) -> Vec4 {
        let gaps = self.center.gaps(boxes).max(Wide::splat(Vec3::ZERO));
        gaps.dot(gaps)
    }

    #[inline(always)]
    fn sift(&self, leaf: &Leaf, ranks: Vec4) -> Vec4 {
        let (corners, error) = self.origin.measure(leaf);
        let (face, rim) =
            (Fence::of_face(&corners), Fence::of_rim(&corners));
        let squared = |fence: &Fence| {
            fence.distance * (positive(fence.distance) / fence.squared)
        };
        let gap =
            positive(squared(&face).max(squared(&rim)).sqrt() - error);
        ranks.max(gap * gap)
    }

    #[inline]
    fn rank(distance: f64) -> f32 {
        rounded_up(distance * distance)
    }
}

/// Ranks by how far a sphere travels before it can touch.
pub(crate) struct Path {
    start: Region,
    /// One over each component of the direction.
    inverse: Wide,
    unit: Wide,
    origin: Origin,
    radius: f32,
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
        let reach = radius + 1e-30 * (extent + largest(start));
        let still = DVec3::splat(Self::STILL);
        let inverse = unit.recip().min(still).max(-still).as_vec3();
        Self {
            start: Region::new(start - reach, start + reach),
            inverse: Wide::splat(inverse),
            unit: Wide::splat(unit.as_vec3()),
            origin: Origin::new(start, 2.0 * radius),
            radius: radius as f32,
        }
    }

    /// How much further a sphere of radius `reach` goes to a fence.
    #[inline(always)]
    fn run_to(&self, fence: &Fence, reach: Vec4) -> Vec4 {
        let speed = positive(fence.direction.dot(self.unit));
        positive(
            (fence.distance - reach * fence.squared.sqrt()) / speed,
        )
    }
}

impl Probe for Path {
    #[inline(always)]
    fn test(&self, boxes: &Boxes) -> Vec4 {
        let time = |gap: Wide| gap.zip(self.inverse, |a, b| a * b);
        let a = time(boxes.low - self.start.0.high);
        let b = time(boxes.high - self.start.0.low);
        let enter = a.min(b).most().max(Vec4::ZERO);
        let met = enter.cmple(a.max(b).least() * (1.0 + SLACK));
        Vec4::select(met, enter, Vec4::NAN)
    }

    /// It advances to the triangle's plane, and from there to the rim.
    #[inline(always)]
    fn sift(&self, leaf: &Leaf, ranks: Vec4) -> Vec4 {
        if self.radius == 0.0 {
            return ranks;
        }
        let ([a, b, c], error) = self.origin.measure(leaf);
        let reach = error + self.radius;
        let face = self.run_to(&Fence::of_face(&[a, b, c]), reach);
        let run = Vec4::select(
            face.cmpgt(ranks),
            face,
            ranks * (1.0 - SLACK),
        );
        let gone = self.unit * run;
        run + self.run_to(
            &Fence::of_rim(&[a - gone, b - gone, c - gone]),
            reach,
        )
    }

    #[inline]
    fn rank(distance: f64) -> f32 {
        rounded_up(distance)
    }
}

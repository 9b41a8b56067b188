//! Four points or boxes, stored by axis, so that one SIMD instruction
//! works on all four. Each of the four places is a lane.

use glam::{BVec4A, Vec3, Vec4};
use std::ops::{Add, Mul, Sub};

/// The lanes whose bits are set, in order.
#[inline]
pub(super) fn lanes(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane =
            (mask != 0).then(|| mask.trailing_zeros() as usize & 3);
        mask &= mask.wrapping_sub(1);
        lane
    })
}

/// Four vectors. A build for size would call these methods through
/// memory, so each is always inlined.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Wide {
    pub x: Vec4,
    pub y: Vec4,
    pub z: Vec4,
}

impl Wide {
    #[inline(always)]
    pub const fn splat(v: Vec3) -> Self {
        let (x, y, z) =
            (Vec4::splat(v.x), Vec4::splat(v.y), Vec4::splat(v.z));
        Self { x, y, z }
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, v: Vec3) {
        self.x.as_mut()[lane & 3] = v.x;
        self.y.as_mut()[lane & 3] = v.y;
        self.z.as_mut()[lane & 3] = v.z;
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> Vec3 {
        let of = |v: &Vec4| v.as_ref()[lane & 3];
        Vec3::new(of(&self.x), of(&self.y), of(&self.z))
    }

    #[inline(always)]
    pub fn zip(self, o: Self, f: impl Fn(Vec4, Vec4) -> Vec4) -> Self {
        Self { x: f(self.x, o.x), y: f(self.y, o.y), z: f(self.z, o.z) }
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        self.zip(other, Vec4::min)
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        self.zip(other, Vec4::max)
    }

    /// The least of each lane's three components.
    #[inline(always)]
    pub fn least(self) -> Vec4 {
        self.x.min(self.y).min(self.z)
    }

    #[inline(always)]
    pub fn most(self) -> Vec4 {
        self.x.max(self.y).max(self.z)
    }

    #[inline(always)]
    pub fn dot(self, o: Self) -> Vec4 {
        self.x * o.x + self.y * o.y + self.z * o.z
    }

    #[inline(always)]
    pub fn cross(self, o: Self) -> Self {
        Self {
            x: self.y * o.z - self.z * o.y,
            y: self.z * o.x - self.x * o.z,
            z: self.x * o.y - self.y * o.x,
        }
    }

    #[inline(always)]
    pub fn select(mask: BVec4A, yes: Self, no: Self) -> Self {
        yes.zip(no, |yes, no| Vec4::select(mask, yes, no))
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, Vec4::add)
    }
}

impl Sub for Wide {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, Vec4::sub)
    }
}

impl Mul<Vec4> for Wide {
    type Output = Self;

    #[inline(always)]
    fn mul(self, k: Vec4) -> Self {
        Self { x: self.x * k, y: self.y * k, z: self.z * k }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Boxes {
    pub low: Wide,
    pub high: Wide,
}

impl Boxes {
    /// The box round all four.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        let (Wide { x, y, z }, high) = (self.low, self.high);
        let low = Vec3::new(
            x.min_element(),
            y.min_element(),
            z.min_element(),
        );
        let Wide { x, y, z } = high;
        (
            low,
            Vec3::new(
                x.max_element(),
                y.max_element(),
                z.max_element(),
            ),
        )
    }

    /// The size of each lane's largest coordinate.
    #[inline(always)]
    pub fn extent(&self) -> Vec4 {
        (-self.low.least()).max(self.high.most())
    }
}

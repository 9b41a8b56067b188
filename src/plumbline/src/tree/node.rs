//! What the tree is made of.

use super::wide::{Boxes, Wide};
use crate::Mesh;
use glam::Vec3;

/// What a lane leads to: a kind in the top two bits, and an index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Child(pub(super) u32);

pub(crate) enum Kind {
    Node(u32),
    Leaf(u32),
    Triangle(u32),
    /// A vertex that no triangle uses. Only dents look for these.
    Vertex,
}

impl Child {
    const LEAF: u32 = 1 << 30;
    const TRIANGLE: u32 = 2 << 30;
    const VERTEX: u32 = 3 << 30;

    pub(super) fn leaf(index: u32) -> Self {
        Self(Self::LEAF | index)
    }

    pub(super) fn triangle(index: u32) -> Self {
        Self(Self::TRIANGLE | index)
    }

    pub(super) fn vertex(index: u32) -> Self {
        Self(Self::VERTEX | index)
    }

    #[inline(always)]
    pub fn kind(self) -> Kind {
        if self.0 < Self::LEAF {
            Kind::Node(self.0)
        } else if self.0 < Self::TRIANGLE {
            Kind::Leaf(self.0 - Self::LEAF)
        } else if self.0 < Self::VERTEX {
            Kind::Triangle(self.0 - Self::TRIANGLE)
        } else {
            Kind::Vertex
        }
    }

    /// Those of a triangle. A loose vertex counts as three.
    #[inline(always)]
    pub fn vertices(self, mesh: &Mesh) -> [u32; 3] {
        match self.kind() {
            Kind::Triangle(triangle) => mesh.indices[triangle as usize],
            _ => [self.0 & !Self::VERTEX; 3],
        }
    }

    #[inline]
    pub(super) fn corners(self, mesh: &Mesh) -> [Vec3; 3] {
        mesh.points(self.vertices(mesh))
    }
}

/// Up to four nodes or leaves, with their boxes: two cache lines.
#[derive(Clone)]
#[repr(C, align(64))]
pub(super) struct Node {
    pub boxes: Boxes,
    pub children: [Child; 4],
    /// One bit for each lane in use.
    pub used: u8,
    /// The lanes that a search for the first or nearest triangle must
    /// try. Copies of an earlier lane are left out, as they lose
    /// every tie.
    pub searched: u8,
    /// Set while an update is under way.
    pub stale: bool,
    /// The triangles and loose vertices below it.
    pub count: u32,
    /// The count when it was built.
    pub built: u32,
    /// Where its leaves began when it was built. It is only a hint.
    pub first_leaf: u32,
}

impl Node {
    pub fn empty(count: u32, built: u32, first_leaf: u32) -> Self {
        let (low, high) =
            (Wide::splat(Vec3::MAX), Wide::splat(Vec3::MIN));
        Self {
            boxes: Boxes { low, high },
            children: [Child(0); 4],
            used: 0,
            searched: 0,
            stale: false,
            count,
            built,
            first_leaf,
        }
    }
}

/// One to four triangles or loose vertices. It has its own copy of
/// their corners, since fetching those from the mesh would take two
/// more cache misses. Spare lanes repeat the last one.
#[derive(Clone)]
#[repr(C, align(32))]
pub(crate) struct Leaf {
    pub corners: [Wide; 3],
    pub children: [Child; 4],
}

impl Leaf {
    /// Reads the corners from the mesh again.
    pub fn fill(&mut self, mesh: &Mesh) {
        for (lane, child) in self.children.iter().enumerate() {
            let [a, b, c] = child.vertices(mesh);
            self.corners[0].set(lane, mesh.positions[a as usize]);
            self.corners[1].set(lane, mesh.positions[b as usize]);
            self.corners[2].set(lane, mesh.positions[c as usize]);
        }
    }

    /// One bit for each lane that is not a repeat.
    #[inline(always)]
    pub fn used(&self) -> u32 {
        let [a, b, c, d] = self.children;
        1 | u32::from(a != b) << 1
            | u32::from(b != c) << 2
            | u32::from(c != d) << 3
    }

    #[inline(always)]
    pub fn boxes(&self) -> Boxes {
        let [a, b, c] = self.corners;
        Boxes { low: a.min(b).min(c), high: a.max(b).max(c) }
    }
}

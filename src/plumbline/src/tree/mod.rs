//! A tree of boxes over the mesh, four children to a node.
//!
//! A node holds its children's boxes by axis, so one SIMD test covers
//! all four. A child is a node or a single triangle, so only triangles
//! whose own boxes pass are ever read from the mesh.
//!
//! Every box test errs towards "yes". No answer depends on the shape
//! of the tree.

mod build;
mod probe;
mod search;
#[cfg(test)]
mod tests;
#[cfg(feature = "trace")]
pub mod trace;
mod update;

#[cfg(not(feature = "trace"))]
mod trace {
    pub(super) fn node(_: &super::Node) {}
    pub(super) fn child(_: super::Child) {}
}

pub(crate) use probe::{Ball, Path, Region};
pub(crate) use update::Regrowth;

use crate::Mesh;
use glam::{Vec3, Vec4};

#[derive(Clone)]
pub(crate) struct Tree {
    nodes: Vec<Node>,
    root: u32,
    /// Nodes that a rebuild has let go of.
    spare: Vec<u32>,
}

/// What a lane of a node leads to: a kind in the top two bits, and
/// an index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Child(u32);

pub(crate) enum Kind {
    Node(u32),
    Triangle(u32),
    /// A vertex that no triangle uses. Only dents look for these.
    Vertex(u32),
}

impl Child {
    const TRIANGLE: u32 = 1 << 31;
    const VERTEX: u32 = 1 << 30;

    fn triangle(index: u32) -> Self {
        Self(Self::TRIANGLE | index)
    }

    fn vertex(index: u32) -> Self {
        Self(Self::VERTEX | index)
    }

    #[inline]
    pub fn kind(self) -> Kind {
        if self.0 >= Self::TRIANGLE {
            Kind::Triangle(self.0 - Self::TRIANGLE)
        } else if self.0 >= Self::VERTEX {
            Kind::Vertex(self.0 - Self::VERTEX)
        } else {
            Kind::Node(self.0)
        }
    }
}

/// Two cache lines.
#[derive(Clone)]
#[repr(C, align(64))]
pub(crate) struct Node {
    low: [Vec4; 3],
    high: [Vec4; 3],
    children: [Child; 4],
    /// One bit for each lane in use.
    used: u8,
    /// The lanes that a search for the first or nearest triangle must
    /// try. Copies of an earlier lane are left out, as they lose
    /// every tie.
    searched: u8,
    /// Set while an update is under way.
    stale: bool,
    /// The triangles and loose vertices below it.
    count: u32,
    /// The count when it was built.
    built: u32,
}

impl Node {
    const EMPTY: Self = Self {
        low: [Vec4::MAX; 3],
        high: [Vec4::MIN; 3],
        children: [Child(0); 4],
        used: 0,
        searched: 0,
        stale: false,
        count: 0,
        built: 0,
    };

    #[inline]
    fn set_box(&mut self, lane: usize, (low, high): (Vec3, Vec3)) {
        for axis in 0..3 {
            self.low[axis].as_mut()[lane] = low[axis];
            self.high[axis].as_mut()[lane] = high[axis];
        }
    }

    #[inline]
    fn bounds(&self) -> (Vec3, Vec3) {
        let ([lx, ly, lz], [hx, hy, hz]) = (self.low, self.high);
        (
            Vec3::new(
                lx.min_element(),
                ly.min_element(),
                lz.min_element(),
            ),
            Vec3::new(
                hx.max_element(),
                hy.max_element(),
                hz.max_element(),
            ),
        )
    }
}

/// The lanes whose bits are set, in order.
#[inline]
fn lanes(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane =
            (mask != 0).then(|| mask.trailing_zeros() as usize & 3);
        mask &= mask.wrapping_sub(1);
        lane
    })
}

impl Tree {
    /// The box round everything, or `None` if there is nothing.
    pub fn bounds(&self) -> Option<(Vec3, Vec3)> {
        let root = &self.nodes[self.root as usize];
        (root.count > 0).then(|| root.bounds())
    }

    /// The size of the largest coordinate in the mesh.
    #[inline]
    pub fn extent(&self) -> f64 {
        let root = &self.nodes[self.root as usize];
        let ([lx, ly, lz], [hx, hy, hz]) = (root.low, root.high);
        let most = (-lx.min(ly).min(lz)).max(hx.max(hy).max(hz));
        most.max(Vec4::ZERO).max_element().into()
    }

    #[inline]
    fn box_of(&self, child: Child, mesh: &Mesh) -> (Vec3, Vec3) {
        match child.kind() {
            Kind::Node(node) => self.nodes[node as usize].bounds(),
            Kind::Triangle(triangle) => {
                let [a, b, c] = mesh.corners(triangle);
                (a.min(b).min(c), a.max(b).max(c))
            }
            Kind::Vertex(vertex) => {
                let position = mesh.positions[vertex as usize];
                (position, position)
            }
        }
    }

    /// Puts `child` in a lane of a node, with its box.
    #[inline]
    fn attach(
        &mut self,
        at: u32,
        lane: usize,
        child: Child,
        mesh: &Mesh,
    ) {
        let bounds = self.box_of(child, mesh);
        let node = &mut self.nodes[at as usize];
        node.set_box(lane, bounds);
        node.children[lane] = child;
        node.used |= 1 << lane;
        if !matches!(child.kind(), Kind::Vertex(_)) {
            node.searched |= 1 << lane;
        }
    }
}

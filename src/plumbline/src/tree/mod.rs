//! A tree of boxes over the mesh, four children to a node and four
//! triangles to a leaf.
//!
//! Both are stored by axis, so one SIMD test covers all four. Those
//! tests are in `f32`, and only ever turn a triangle away. What passes
//! gets the exact test of [`crate::geometry`]. So no answer depends on
//! the shape of the tree.

mod ahead;
mod build;
mod node;
mod probe;
mod refit;
mod regrow;
mod search;
mod sieve;
#[cfg(test)]
mod tests;
#[cfg(feature = "trace")]
pub mod trace;
mod wide;

#[cfg(not(feature = "trace"))]
mod trace {
    pub(super) fn boxes(_: &super::Boxes, _: u32) {}
    pub(super) fn child(_: super::Child) {}
}

pub(crate) use node::{Child, Kind};
pub(crate) use probe::{Ball, Path, Region};
pub(crate) use refit::Patch;
pub(crate) use regrow::Regrowth;
pub(crate) use search::Branch;

use crate::storage::Pool;
use glam::{Vec3, Vec4};
use node::{Leaf, Node};
use wide::{Boxes, Wide, lanes};

#[derive(Clone)]
pub(crate) struct Tree {
    nodes: Pool<Node>,
    leaves: Pool<Leaf>,
    /// Always a node.
    pub root: u32,
}

impl Tree {
    /// The box round everything, or `None` if there is nothing.
    pub fn bounds(&self) -> Option<(Vec3, Vec3)> {
        let root = &self.nodes[self.root];
        (root.count > 0).then(|| root.boxes.bounds())
    }

    /// The size of the largest coordinate in the mesh.
    #[inline]
    pub fn extent(&self) -> f64 {
        let extent = self.nodes[self.root].boxes.extent();
        extent.max(Vec4::ZERO).max_element().into()
    }

    /// The lanes of a node or a leaf, and a bit for each one in use.
    #[inline(always)]
    fn open(&self, at: Child) -> (Boxes, &[Child; 4], u32) {
        if let Kind::Leaf(leaf) = at.kind() {
            let leaf = &self.leaves[leaf];
            return (leaf.boxes(), &leaf.children, leaf.used());
        }
        let node = &self.nodes[at.0];
        (node.boxes, &node.children, node.used.into())
    }

    /// Gives a lane of a node the box of the child that is in it.
    fn fit(&mut self, at: u32, lane: usize) {
        let child = self.nodes[at].children[lane & 3];
        let (low, high) = self.open(child).0.bounds();
        let boxes = &mut self.nodes[at].boxes;
        boxes.low.set(lane, low);
        boxes.high.set(lane, high);
    }

    /// Puts a node or a leaf in a lane of a node.
    fn attach(&mut self, at: u32, lane: usize, child: Child) {
        let node = &mut self.nodes[at];
        node.children[lane & 3] = child;
        node.used |= 1 << lane;
        node.searched |= 1 << lane;
        self.fit(at, lane);
    }
}

//! Keeping the tree true when vertices move.

use super::probe::Probe;
use super::search::within;
use super::{Ball, Boxes, Child, Kind, Leaf, Tree, lanes};
use crate::Mesh;
use glam::DVec3;

/// The part of the tree round a sphere whose vertices are about to move.
pub(crate) struct Patch {
    ball: Ball,
    limit: f32,
    /// The triangles and loose vertices with a corner in the sphere.
    pub items: Vec<Child>,
    /// The nodes and lanes that lead to them, the deepest first.
    ways: Vec<(u32, u32)>,
}

impl Patch {
    pub fn new(tree: &Tree, center: DVec3, radius: f64) -> Self {
        let (ball, limit) = (Ball::new(center), Ball::rank(radius));
        let (items, ways) =
            (Vec::with_capacity(512), Vec::with_capacity(256));
        let mut patch = Self { ball, limit, items, ways };
        patch.search(tree, tree.root);
        patch
    }

    fn search(&mut self, tree: &Tree, at: u32) {
        let node = &tree.nodes[at];
        let near = within(self.ball.test(&node.boxes), self.limit);
        tree.read_ahead(node, near);
        for lane in lanes(near & u32::from(node.used)) {
            let before = self.items.len();
            match node.children[lane].kind() {
                Kind::Leaf(leaf) => self.take(&tree.leaves[leaf]),
                _ => self.search(tree, node.children[lane].0),
            }
            if self.items.len() > before {
                self.ways.push((at, lane as u32));
            }
        }
    }

    fn take(&mut self, leaf: &Leaf) {
        let mut near = 0;
        for &corner in &leaf.corners {
            let boxes = Boxes { low: corner, high: corner };
            near |= within(self.ball.test(&boxes), self.limit);
        }
        for lane in lanes(near) {
            self.items.push(leaf.children[lane]);
        }
    }
}

impl Tree {
    /// Renews the leaves of a patch and their ancestors, and nothing else.
    pub fn refit(&mut self, patch: &Patch, mesh: &Mesh) {
        for &(at, lane) in &patch.ways {
            let lane = lane as usize & 3;
            if let Kind::Leaf(leaf) =
                self.nodes[at].children[lane].kind()
            {
                self.leaves[leaf].fill(mesh);
            }
            self.fit(at, lane);
        }
    }
}

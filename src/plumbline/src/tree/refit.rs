//! Keeping the tree true when vertices move.

use super::probe::Probe;
use super::search::within;
use super::{Ball, Boxes, Kind, Leaf, Tree, lanes};
use crate::Mesh;
use crate::storage::Marks;
use glam::DVec3;

/// What lies round some vertices that are about to move.
#[derive(Default)]
pub(crate) struct Patch {
    /// The vertices of each triangle.
    pub triangles: Vec<[u32; 3]>,
    /// The nodes and lanes that lead to them, the deepest first.
    ways: Vec<(u32, u32)>,
}

struct Finder<'a> {
    tree: &'a Tree,
    mesh: &'a Mesh,
    ball: Ball,
    limit: f32,
    wanted: Option<&'a Marks>,
    patch: Patch,
}

impl Finder<'_> {
    /// Says whether it found anything below the node.
    fn search(&mut self, at: u32) -> bool {
        let (node, before) = (&self.tree.nodes[at], self.patch.ways.len());
        let near = within(self.ball.test(&node.boxes), self.limit);
        for lane in lanes(near & u32::from(node.used)) {
            let found = match node.children[lane].kind() {
                Kind::Leaf(leaf) => self.take(&self.tree.leaves[leaf]),
                _ => self.search(node.children[lane].0),
            };
            if found {
                self.patch.ways.push((at, lane as u32));
            }
        }
        self.patch.ways.len() > before
    }

    fn take(&mut self, leaf: &Leaf) -> bool {
        let (mut near, before) = (0, self.patch.triangles.len());
        for &corner in &leaf.corners {
            near |= within(self.ball.test(&Boxes { low: corner, high: corner }), self.limit);
        }
        for lane in lanes(near) {
            let vertices = leaf.children[lane].vertices(self.mesh);
            if self.wanted.is_none_or(|marks| vertices.iter().any(|&v| marks.contains(v))) {
                self.patch.triangles.push(vertices);
            }
        }
        self.patch.triangles.len() > before
    }
}

impl Tree {
    /// Finds the triangles and loose vertices that have a corner in a
    /// sphere. With `wanted`, they must also have one of those vertices.
    pub fn patch(&self, mesh: &Mesh, center: DVec3, radius: f64, wanted: Option<&Marks>) -> Patch {
        let (ball, limit) = (Ball::new(center), Ball::rank(radius));
        let mut finder = Finder { tree: self, mesh, ball, limit, wanted, patch: Patch::default() };
        finder.search(self.root);
        finder.patch
    }

    /// Renews the leaves of a patch and their ancestors, and nothing else.
    pub fn refit(&mut self, patch: &Patch, mesh: &Mesh) {
        for &(at, lane) in &patch.ways {
            let lane = lane as usize & 3;
            if let Kind::Leaf(leaf) = self.nodes[at].children[lane].kind() {
                self.leaves[leaf].fill(mesh);
            }
            self.fit(at, lane);
        }
    }
}

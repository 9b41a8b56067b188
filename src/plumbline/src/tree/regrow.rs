//! Keeping the tree true when triangles are split or joined.

use super::build::Item;
use super::{Child, Kind, Node, Region, Tree, lanes};
use crate::Mesh;

/// A changed subtree with no more triangles than this is built again.
/// Much lower, and split triangles hang in half-empty nodes. Much
/// higher, and each refinement sorts triangles that it never touched.
const SMALL: u32 = 64;

/// How triangles have been split, or joined again.
pub(crate) struct Regrowth<'a> {
    /// Touches the box that the tree has for each changed triangle.
    pub region: Region,
    /// The triangles that now stand where one did, if it changed.
    pub pieces: &'a dyn Fn(u32) -> Option<&'a [u32]>,
    /// The mesh as it is now.
    pub mesh: &'a Mesh,
}

impl Tree {
    /// Swaps triangles for their pieces.
    ///
    /// A subtree is built again once its count has grown or shrunk by
    /// a factor of 1.5. That keeps the tree near to a new one, and
    /// spreads the cost of a large rebuild over the many changes that
    /// led to it.
    pub fn regrow(&mut self, change: &Regrowth) {
        self.recount(Child(self.root), change);
        self.root = self.renew(self.root, change);
    }

    /// Marks the nodes above each change, and corrects their counts.
    /// Returns what was gained below `at`, if anything changed there.
    fn recount(&mut self, at: Child, change: &Regrowth) -> Option<i32> {
        match at.kind() {
            Kind::Triangle(t) => {
                return (change.pieces)(t)
                    .map(|pieces| pieces.len() as i32 - 1);
            }
            Kind::Vertex => return None,
            _ => {}
        }
        let ((boxes, &children, used), mut gained) =
            (self.open(at), None);
        for lane in lanes(change.region.meets(&boxes) & used) {
            if let Some(more) = self.recount(children[lane], change) {
                gained = Some(gained.unwrap_or(0) + more);
            }
        }
        if let Kind::Node(node) = at.kind() {
            let node = &mut self.nodes[node];
            node.count = node.count.wrapping_add_signed(gained?);
            node.stale = true;
        }
        gained
    }

    /// Brings a node up to date, and returns where it now is.
    fn renew(&mut self, at: u32, change: &Regrowth) -> u32 {
        let Node { count, built, used, children, stale, .. } =
            self.nodes[at];
        if !stale {
            return at;
        }
        let mut items = Vec::new();
        if count <= SMALL
            || 2 * count > 3 * built
            || 3 * count < 2 * built
        {
            items.reserve_exact(count as usize);
            self.dismantle(Child(at), change, &mut items);
            if at == self.root {
                self.nodes.clear();
                self.leaves.clear();
            }
            return self.build_top(&mut items, change.mesh);
        }

        self.nodes[at] = Node::empty(count, built, 0);
        for lane in lanes(used.into()) {
            let child = match children[lane].kind() {
                Kind::Node(node) if self.nodes[node].count > 0 => {
                    Child(self.renew(node, change))
                }
                _ => {
                    items.clear();
                    self.dismantle(children[lane], change, &mut items);
                    if items.is_empty() {
                        continue;
                    }
                    self.build(&mut items, change.mesh)
                }
            };
            self.attach(at, lane, child);
        }
        at
    }

    /// Frees a subtree, and lists what it now holds.
    fn dismantle(
        &mut self,
        child: Child,
        change: &Regrowth,
        items: &mut Vec<Item>,
    ) {
        let item = |child| Item::new(child, change.mesh);
        match child.kind() {
            Kind::Node(at) | Kind::Leaf(at) => {
                let (_, &children, used) = self.open(child);
                for lane in lanes(used) {
                    self.dismantle(children[lane], change, items);
                }
                if child == Child(at) {
                    self.nodes.release(at)
                } else {
                    self.leaves.release(at)
                }
            }
            Kind::Triangle(triangle) => {
                let itself = [triangle];
                let pieces =
                    (change.pieces)(triangle).unwrap_or(&itself);
                for &piece in pieces {
                    items.push(item(Child::triangle(piece)));
                }
            }
            Kind::Vertex => items.push(item(child)),
        }
    }
}

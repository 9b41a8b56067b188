//! Keeping the tree true when the mesh changes.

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
    /// Renews the box of each item in `region` that has `moved`, and
    /// the boxes of its ancestors. No other box is written.
    pub fn refit(
        &mut self,
        region: &Region,
        mesh: &Mesh,
        mut moved: impl FnMut(Child) -> bool,
    ) {
        self.refit_below(self.root, region, mesh, &mut moved);
    }

    fn refit_below(
        &mut self,
        at: u32,
        region: &Region,
        mesh: &Mesh,
        moved: &mut impl FnMut(Child) -> bool,
    ) -> bool {
        let mut any = false;
        for lane in lanes(region.meets(&self.nodes[at as usize])) {
            let child = self.nodes[at as usize].children[lane];
            let changed = match child.kind() {
                Kind::Node(node) => {
                    self.refit_below(node, region, mesh, moved)
                }
                _ => moved(child),
            };
            if changed {
                let bounds = self.box_of(child, mesh);
                self.nodes[at as usize].set_box(lane, bounds);
                any = true;
            }
        }
        any
    }

    /// Swaps triangles for their pieces.
    ///
    /// A subtree is built again once its count has grown or shrunk by
    /// a factor of 1.5. That keeps the tree near to a new one, and
    /// spreads the cost of a large rebuild over the many changes that
    /// led to it.
    pub fn regrow(&mut self, change: &Regrowth) {
        self.recount(self.root, change);
        self.root = self.renew(self.root, change);
    }

    /// Marks the nodes above each change, and corrects their counts.
    fn recount(&mut self, at: u32, change: &Regrowth) {
        for lane in lanes(change.region.meets(&self.nodes[at as usize]))
        {
            let counts =
                match self.nodes[at as usize].children[lane].kind() {
                    Kind::Node(child) => {
                        let before = self.nodes[child as usize].count;
                        self.recount(child, change);
                        let child = &self.nodes[child as usize];
                        child.stale.then_some((before, child.count))
                    }
                    Kind::Triangle(t) => (change.pieces)(t)
                        .map(|pieces| (1, pieces.len() as u32)),
                    Kind::Vertex(_) => None,
                };
            if let Some((before, after)) = counts {
                let node = &mut self.nodes[at as usize];
                node.count = node.count - before + after;
                node.stale = true;
            }
        }
    }

    /// Brings a node up to date, and returns where it now is.
    fn renew(&mut self, at: u32, change: &Regrowth) -> u32 {
        let Node { count, built, used, children, stale, .. } =
            self.nodes[at as usize];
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
                self.spare = Vec::new();
            }
            return self.build_top(&mut items, change.mesh);
        }

        self.nodes[at as usize] = Node { count, built, ..Node::EMPTY };
        for lane in lanes(used.into()) {
            let child = match children[lane].kind() {
                Kind::Node(node)
                    if self.nodes[node as usize].count > 0 =>
                {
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
            self.attach(at, lane, child, change.mesh);
        }
        at
    }

    /// Frees the nodes of a subtree, and lists what it now holds.
    fn dismantle(
        &mut self,
        child: Child,
        change: &Regrowth,
        items: &mut Vec<Item>,
    ) {
        let item = |child| Item::new(child, change.mesh);
        match child.kind() {
            Kind::Node(at) => {
                let Node { used, children, .. } =
                    self.nodes[at as usize];
                for lane in lanes(used.into()) {
                    self.dismantle(children[lane], change, items);
                }
                self.spare.push(at);
            }
            Kind::Triangle(triangle) => {
                let itself = [triangle];
                let pieces =
                    (change.pieces)(triangle).unwrap_or(&itself);
                items.extend(
                    pieces.iter().map(|&t| item(Child::triangle(t))),
                );
            }
            Kind::Vertex(_) => items.push(item(child)),
        }
    }
}

//! Walking down the tree. The walks recurse, and allocate nothing.

use super::probe::Probe;
use super::{Child, Kind, Leaf, Region, Tree, lanes, trace};
use crate::geometry::{Triangle, largest};
use glam::{DVec3, Vec4};

/// Is given a triangle and its index, and returns the reach from then on.
pub(crate) type Visit<'a> = &'a mut dyn FnMut(u32, Triangle) -> f64;

/// The lowest node that has all of a cube's triangles below it.
#[derive(Clone, Copy)]
pub(crate) struct Branch {
    pub top: u32,
    center: DVec3,
    reach: f64,
}

impl Branch {
    pub const NONE: Self =
        Self { top: 0, center: DVec3::ZERO, reach: -1.0 };

    #[inline(always)]
    pub fn covers(&self, center: DVec3, reach: f64) -> bool {
        largest(center - self.center) + reach < self.reach
    }
}

impl Tree {
    pub fn branch(&self, center: DVec3, reach: f64) -> Branch {
        let (region, mut top) =
            (Region::new(center - reach, center + reach), self.root);
        loop {
            let node = &self.nodes[top];
            let met = region.meets(&node.boxes) & u32::from(node.used);
            match node.children[met.trailing_zeros() as usize & 3]
                .kind()
            {
                Kind::Node(child) if met.is_power_of_two() => {
                    trace::boxes(&node.boxes, node.used.into());
                    top = child;
                }
                _ => return Branch { top, center, reach },
            }
        }
    }

    /// Visits the triangles below `top` that may be within `reach` of the probe,
    /// the nearer side of the tree first. Of identical triangles, only
    /// the first is sure to be visited, unless the probe wants copies.
    #[inline]
    pub fn nearest<P: Probe>(
        &self,
        top: u32,
        probe: &P,
        reach: f64,
        visit: Visit,
    ) {
        self.descend(top, probe, P::rank(reach), visit);
    }

    fn descend(
        &self,
        mut at: u32,
        probe: &impl Probe,
        mut limit: f32,
        visit: Visit,
    ) -> f32 {
        'node: loop {
            let node = &self.nodes[at];
            trace::boxes(&node.boxes, node.used.into());
            let ranks = probe.test(&node.boxes);
            let tried = if probe.wants_copies() {
                node.used
            } else {
                node.searched
            };
            let mut left = u32::from(tried) & within(ranks, limit);
            self.read_ahead(node, left);
            while left != 0 {
                let lane = lowest(ranks, left);
                left &= !(1 << lane);
                let child = node.children[lane];
                limit = if let Kind::Leaf(leaf) = child.kind() {
                    search_leaf(&self.leaves[leaf], probe, limit, visit)
                } else if left == 0 {
                    // With no lane to come back to, there is no call.
                    at = child.0;
                    continue 'node;
                } else {
                    self.descend(child.0, probe, limit, visit)
                };
                left &= within(ranks, limit);
            }
            return limit;
        }
    }

    /// Visits every triangle whose box touches the region.
    #[inline]
    pub fn each_triangle(
        &self,
        region: &Region,
        visit: &mut dyn FnMut(u32),
    ) {
        self.each_below(Child(self.root), region, visit);
    }

    fn each_below(
        &self,
        at: Child,
        region: &Region,
        visit: &mut dyn FnMut(u32),
    ) {
        let (boxes, children, used) = self.open(at);
        let met = region.meets(&boxes) & used;
        trace::boxes(&boxes, used);
        if let Kind::Node(node) = at.kind() {
            self.read_ahead(&self.nodes[node], met);
        }
        for lane in lanes(met) {
            trace::child(children[lane]);
            match children[lane].kind() {
                Kind::Triangle(triangle) => visit(triangle),
                Kind::Vertex => {}
                _ => self.each_below(children[lane], region, visit),
            }
        }
    }
}

#[inline(never)]
fn search_leaf<P: Probe>(
    leaf: &Leaf,
    probe: &P,
    mut limit: f32,
    visit: Visit,
) -> f32 {
    let boxes = leaf.boxes();
    trace::boxes(&boxes, leaf.used());
    let ranks = probe.test(&boxes);
    if within(ranks, limit) == 0 {
        return limit;
    }
    let ranks = probe.sift(leaf, ranks);
    let mut left = leaf.used() & within(ranks, limit);
    while left != 0 {
        let lane = lowest(ranks, left);
        if let Kind::Triangle(index) = leaf.children[lane].kind() {
            trace::child(leaf.children[lane]);
            let corner =
                |i: usize| leaf.corners[i].get(lane).as_dvec3();
            limit = P::rank(visit(
                index,
                [corner(0), corner(1), corner(2)].into(),
            ));
        }
        left &= !(1 << lane) & within(ranks, limit);
    }
    limit
}

#[inline(always)]
pub(super) fn within(ranks: Vec4, limit: f32) -> u32 {
    ranks.cmple(Vec4::splat(limit)).bitmask()
}

/// One of the lanes in `mask` that has about the lowest rank.
#[inline(always)]
fn lowest(ranks: Vec4, mask: u32) -> usize {
    if mask & (mask - 1) == 0 {
        return mask.trailing_zeros() as usize & 3;
    }
    // A rank is never negative, so its bits sort as it does. The last
    // two give way to the lane, and a lane that is left out is all ones.
    let [a, b, c, d] = ranks.to_array();
    let key = |rank: f32, lane: u32| {
        rank.to_bits() << 1 & !3
            | lane
            | (mask >> lane & 1).wrapping_sub(1)
    };
    key(a, 0).min(key(b, 1)).min(key(c, 2).min(key(d, 3))) as usize & 3
}

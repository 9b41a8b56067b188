//! Walking down the tree. The walks recurse, and allocate nothing.

use super::probe::Probe;
use super::{Child, Kind, Region, Tree, lanes, trace};
use glam::Vec4;

impl Tree {
    /// Visits the triangles whose boxes are within `reach` of the
    /// probe, the nearer side of the tree first. `visit` returns the
    /// reach from then on. Of identical triangles, only the first is
    /// sure to be visited.
    #[inline]
    pub fn nearest<P: Probe>(
        &self,
        probe: &P,
        reach: f64,
        mut visit: impl FnMut(u32) -> f64,
    ) {
        let mut visit = |triangle| P::rank(visit(triangle));
        self.descend(self.root, probe, P::rank(reach), &mut visit);
    }

    fn descend(
        &self,
        mut at: u32,
        probe: &impl Probe,
        mut limit: f32,
        visit: &mut impl FnMut(u32) -> f32,
    ) -> f32 {
        'node: loop {
            let node = &self.nodes[at as usize];
            trace::node(node);
            let (ranks, met) = probe.test(node);
            let within =
                |limit| ranks.cmple(Vec4::splat(limit)).bitmask();
            let mut left =
                met & u32::from(node.searched) & within(limit);
            while left != 0 {
                let lane = lowest(ranks, left);
                left &= !(1 << lane);
                trace::child(node.children[lane]);
                limit = match node.children[lane].kind() {
                    // With no lane to come back to, there is no call.
                    Kind::Node(child) if left == 0 => {
                        at = child;
                        continue 'node;
                    }
                    Kind::Node(child) => {
                        self.descend(child, probe, limit, visit)
                    }
                    Kind::Triangle(triangle) => visit(triangle),
                    Kind::Vertex(_) => limit,
                };
                left &= within(limit);
            }
            return limit;
        }
    }

    /// Visits every triangle and loose vertex whose box touches the
    /// region.
    #[inline]
    pub fn each(&self, region: &Region, mut visit: impl FnMut(Child)) {
        self.each_below(self.root, region, &mut visit);
    }

    /// The same, for triangles alone.
    pub fn each_triangle(
        &self,
        region: &Region,
        visit: &mut dyn FnMut(u32),
    ) {
        self.each(region, |child| {
            if let Kind::Triangle(triangle) = child.kind() {
                visit(triangle);
            }
        });
    }

    fn each_below(
        &self,
        at: u32,
        region: &Region,
        visit: &mut impl FnMut(Child),
    ) {
        let node = &self.nodes[at as usize];
        trace::node(node);
        for lane in lanes(region.meets(node)) {
            trace::child(node.children[lane]);
            match node.children[lane].kind() {
                Kind::Node(child) => {
                    self.each_below(child, region, visit)
                }
                _ => visit(node.children[lane]),
            }
        }
    }
}

/// The first of the lanes in `mask` that has the lowest rank.
#[inline]
fn lowest(ranks: Vec4, mask: u32) -> usize {
    const NO: f32 = f32::INFINITY;
    static HIDE: [Vec4; 16] = {
        let mut table = [Vec4::ZERO; 16];
        let mut mask = 0;
        while mask < 16 {
            let penalty = [NO, 0.0];
            table[mask] = Vec4::new(
                penalty[mask & 1],
                penalty[mask >> 1 & 1],
                penalty[mask >> 2 & 1],
                penalty[mask >> 3],
            );
            mask += 1;
        }
        table
    };
    let mut best = mask;
    if mask & (mask - 1) != 0 {
        let ranks = ranks + HIDE[mask as usize & 15];
        best &= ranks.cmple(Vec4::splat(ranks.min_element())).bitmask();
    }
    best.trailing_zeros() as usize & 3
}

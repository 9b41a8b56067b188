//! Building the tree from the top down.
//!
//! Triangles are split by count, along the axis on which their centres
//! spread most, so that every lane but the last is full. The depth and
//! the memory then follow from the count, whatever the mesh.

use super::{Child, Kind, Node, Tree};
use crate::storage::{grow, room_for, select};
use crate::{Error, Mesh};
use glam::Vec3;

/// How many triangles are measured to find the usual size.
const SAMPLES: usize = 64;

/// A giant is 16 times the usual size: four more in the exponent.
const GIANT: u64 = 4 << 23;

/// A triangle or a loose vertex that is waiting for its place.
#[derive(Clone, Copy)]
pub(super) struct Item {
    /// Its centre, as integers that sort as the coordinates do.
    center: [i32; 3],
    child: Child,
}

/// Turns a float's bits into an integer of the same order, and back.
fn flip(bits: i32) -> i32 {
    bits ^ (bits >> 31 & i32::MAX)
}

impl Item {
    pub fn new(child: Child, mesh: &Mesh) -> Self {
        // A quarter of each corner, so that the sum cannot overflow.
        let center = match child.kind() {
            Kind::Triangle(triangle) => {
                let [a, b, c] = mesh.corners(triangle);
                0.25 * a + 0.25 * b + 0.25 * c
            }
            Kind::Vertex(vertex) => {
                0.75 * mesh.positions[vertex as usize]
            }
            Kind::Node(_) => Vec3::ZERO,
        };
        let center =
            center.to_array().map(|x| flip(x.to_bits() as i32));
        Self { center, child }
    }
}

impl Tree {
    pub fn new(mesh: &Mesh) -> Result<Self, Error> {
        let mut used = vec![false; mesh.positions.len()];
        for &vertex in mesh.indices.as_flattened() {
            used[vertex as usize] = true;
        }
        let loose =
            (0..used.len() as u32).filter(|&v| !used[v as usize]);
        let count = mesh.indices.len() + loose.clone().count();

        // Full nodes take a third of the count; each level has at
        // most one more.
        let nodes = room_for(count / 3 + 64)?;
        let mut tree = Self { nodes, root: 0, spare: Vec::new() };
        let mut items = room_for(count)?;
        let triangles =
            (0..mesh.indices.len() as u32).map(Child::triangle);
        let children = triangles.chain(loose.map(Child::vertex));
        items.extend(children.map(|child| Item::new(child, mesh)));
        tree.root = tree.build_top(&mut items, mesh);
        Ok(tree)
    }

    /// Builds a node, with any giants in a lane of their own. Among
    /// small triangles, a giant would swell every box above it.
    pub(super) fn build_top(
        &mut self,
        items: &mut [Item],
        mesh: &Mesh,
    ) -> u32 {
        // The bits of a float are close to its logarithm.
        let size = |item: &Item| {
            let (low, high) = self.box_of(item.child, mesh);
            u64::from((high - low).max_element().abs().to_bits())
        };
        let (count, mut giants) = (items.len(), 0);
        if count >= 4 * SAMPLES {
            let sample = |i: usize| size(&items[count / SAMPLES * i]);
            let usual =
                (0..SAMPLES).map(sample).sum::<u64>() / SAMPLES as u64;
            for i in 0..count {
                if size(&items[i]) > usual + GIANT {
                    items.swap(giants, i);
                    giants += 1;
                }
            }
        }
        if giants == 0 || giants > count / 8 {
            return self.build_node(items, mesh);
        }

        let at = self.allocate(count);
        let (giants, others) = items.split_at_mut(giants);
        let lanes = [
            self.build_node(others, mesh),
            self.build_top(giants, mesh),
        ];
        for (lane, child) in lanes.into_iter().enumerate() {
            self.attach(at, lane, Child(child), mesh);
        }
        at
    }

    /// The child that holds `items`, of which there is at least one.
    #[inline]
    pub(super) fn build(
        &mut self,
        items: &mut [Item],
        mesh: &Mesh,
    ) -> Child {
        match items {
            [only] => only.child,
            _ => Child(self.build_node(items, mesh)),
        }
    }

    pub(super) fn build_node(
        &mut self,
        items: &mut [Item],
        mesh: &Mesh,
    ) -> u32 {
        let at = self.allocate(items.len());

        // A full lane holds a power of four.
        let full = 1 << ((items.len().max(2) - 1).ilog2() & !1);
        arrange(items, full);
        let copies = are_copies(items, mesh);
        for (lane, group) in items.chunks_mut(full).enumerate() {
            let child = self.build(group, mesh);
            self.attach(at, lane, child, mesh);
        }
        if copies {
            self.nodes[at as usize].searched = 1;
        }
        at
    }

    fn allocate(&mut self, count: usize) -> u32 {
        let count = count as u32;
        let node = Node { count, built: count, ..Node::EMPTY };
        if let Some(at) = self.spare.pop() {
            self.nodes[at as usize] = node;
            return at;
        }
        grow(&mut self.nodes, 1);
        self.nodes.push(node);
        self.nodes.len() as u32 - 1
    }
}

/// Orders the items so that each run of `full` lies close together.
fn arrange(items: &mut [Item], full: usize) {
    if full == 1 {
        // By index, so that the first of any copies is in lane 0.
        for (i, j) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            if j < items.len() {
                let (a, b) = (items[i].child, items[j].child);
                (items[i].child, items[j].child) = (a.min(b), a.max(b));
            }
        }
    }
    if full == 1 || items.len() <= full {
        return;
    }
    let middle = items.len().div_ceil(full).div_ceil(2) * full;
    split_at(items, middle, widest_axis(items));
    let (first, second) = items.split_at_mut(middle);
    arrange(first, full);
    arrange(second, full);
}

/// Puts the `middle` lowest items first. Ties go by index.
fn split_at(items: &mut [Item], middle: usize, axis: usize) {
    select(items, middle, |item| {
        i64::from(item.center[axis % 3]) << 32 | i64::from(item.child.0)
    });
}

fn widest_axis(items: &[Item]) -> usize {
    let (mut low, mut high) = ([i32::MAX; 3], [i32::MIN; 3]);
    for item in items {
        for axis in 0..3 {
            low[axis] = low[axis].min(item.center[axis]);
            high[axis] = high[axis].max(item.center[axis]);
        }
    }
    let point = |p: [i32; 3]| {
        Vec3::from_array(p.map(|x| f32::from_bits(flip(x) as u32)))
    };
    (point(high) - point(low)).max_position()
}

/// Whether the items are all one triangle. They will stay so, since
/// a dent moves vertices by their positions alone.
fn are_copies(items: &[Item], mesh: &Mesh) -> bool {
    let corners = |item: &Item| match item.child.kind() {
        Kind::Triangle(triangle) => Some(mesh.corners(triangle)),
        _ => None,
    };
    let [first, others @ ..] = items else { return false };
    let same = |item: &Item| {
        item.center == first.center
            && corners(item)
                .is_some_and(|own| corners(first) == Some(own))
    };
    !others.is_empty() && others.iter().all(same)
}

//! Building the tree from the top down.
//!
//! Triangles are split by count, along the axis on which their centres
//! spread most, so that every lane but the last is full. The depth and
//! the memory then follow from the count, whatever the mesh.

use super::{Child, Leaf, Node, Tree, Wide};
use crate::storage::{Pool, room_for, select};
use crate::{Error, Mesh};
use glam::{Vec3, Vec4};

/// How many triangles are measured to find the usual size.
const SAMPLES: usize = 64;

/// A giant is 16 times the usual size: four more in the exponent.
const GIANT: u64 = 4 << 23;

/// A triangle or a loose vertex that is waiting for its place.
#[derive(Clone, Copy)]
pub(super) struct Item {
    center: Vec3,
    child: Child,
}

impl Item {
    pub fn new(child: Child, mesh: &Mesh) -> Self {
        // A quarter of each corner, so that the sum cannot overflow.
        let [a, b, c] = child.corners(mesh);
        let center = 0.25 * a + 0.25 * b + 0.25 * c + 0.0;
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

        // Full leaves take a quarter of the count, and full nodes a third
        // of that. Each level has at most one more.
        let (nodes, leaves) = (
            Pool::with_room(count / 12 + 64)?,
            Pool::with_room(count / 4 + 16)?,
        );
        let mut tree = Self { nodes, leaves, root: 0 };
        let mut items = room_for(count)?;
        for triangle in 0..mesh.indices.len() as u32 {
            items.push(Item::new(Child::triangle(triangle), mesh));
        }
        for vertex in loose {
            items.push(Item::new(Child::vertex(vertex), mesh));
        }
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
            let [a, b, c] = item.child.corners(mesh);
            let size = a.max(b).max(c) - a.min(b).min(c);
            u64::from(size.max_element().abs().to_bits())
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
            self.attach(at, lane, Child(child));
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
        if items.len() > 4 {
            return Child(self.build_node(items, mesh));
        }
        let child =
            |lane: usize| items[lane.min(items.len() - 1)].child;
        let at = self.leaves.add(Leaf {
            corners: [Wide::splat(Vec3::ZERO); 3],
            children: [child(0), child(1), child(2), child(3)],
        });
        self.leaves[at].fill(mesh);
        Child::leaf(at)
    }

    pub(super) fn build_node(
        &mut self,
        items: &mut [Item],
        mesh: &Mesh,
    ) -> u32 {
        let at = self.allocate(items.len());

        // A full lane holds a power of four.
        let full = 1 << ((items.len().max(5) - 1).ilog2() & !1);
        arrange(items, full);
        let copies = are_copies(items, mesh);
        for (lane, group) in items.chunks_mut(full).enumerate() {
            let child = self.build(group, mesh);
            self.attach(at, lane, child);
        }
        if copies {
            self.nodes[at].searched = 1;
        }
        at
    }

    fn allocate(&mut self, count: usize) -> u32 {
        self.nodes.add(Node::empty(
            count as u32,
            count as u32,
            self.leaves.items.len() as u32,
        ))
    }
}

/// Orders the items so that each run of `full` lies close together.
fn arrange(items: &mut [Item], full: usize) {
    if items.len() <= full {
        return;
    }
    let middle = items.len().div_ceil(full).div_ceil(2) * full;
    split_at(items, middle);
    let (first, second) = items.split_at_mut(middle);
    arrange(first, full);
    arrange(second, full);
}

/// Puts first the `middle` items that are lowest along the widest
/// axis. Ties go by index.
fn split_at(items: &mut [Item], middle: usize) {
    let (mut low, mut high) = (Vec4::MAX, Vec4::MIN);
    for item in &*items {
        let center = item.center.extend(0.0);
        (low, high) = (low.min(center), high.max(center));
    }
    let axis = (high - low).truncate().max_position().min(2);

    // Where the split would be if the items were evenly spread.
    let guess = low.lerp(high, middle as f32 / items.len() as f32);
    select(
        items,
        middle,
        ordered(guess.as_ref()[axis]),
        #[inline(always)]
        |item| {
            ordered(item.center.as_ref()[axis])
                | i64::from(item.child.0)
        },
    );
}

/// An integer that sorts as `x` does, with its low half empty.
#[inline(always)]
fn ordered(x: f32) -> i64 {
    let bits = x.to_bits() as i32;
    i64::from(bits ^ (bits >> 31 & i32::MAX)) << 32
}

/// Whether the items are all one triangle. They will stay so, since
/// a dent moves vertices by their positions alone. Ties were split by
/// index, so the first lane holds the one that wins.
fn are_copies(items: &[Item], mesh: &Mesh) -> bool {
    let [first, others @ ..] = items else { return false };
    let same = |item: &Item| {
        item.center == first.center
            && item.child.corners(mesh) == first.child.corners(mesh)
    };
    !others.is_empty() && others.iter().all(same)
}

//! A tree of boxes, in its plainest form. The library's is the same
//! idea, laid out for speed, and a test holds the two equal.

use crate::Triangle;
use crate::ground::{Bounds, distance_to_box, triangle_box};
use glam::Vec3;
use plumbline::{Observer, see};

pub struct Node {
    pub bounds: Bounds,
    /// A leaf has a triangle, and any other node has two children.
    pub triangle: Option<usize>,
    pub children: Vec<Node>,
}

impl Node {
    fn leaf(mesh: &[Triangle], i: usize) -> Self {
        let bounds = triangle_box(mesh[i], &mut ());
        Self { bounds, triangle: Some(i), children: Vec::new() }
    }

    fn above(children: [Node; 2]) -> Self {
        let bounds = around(&children);
        Self { bounds, triangle: None, children: children.into() }
    }

    /// A tree over a mesh of at least one triangle.
    pub fn new(mesh: &[Triangle]) -> Self {
        grow((0..mesh.len()).map(|i| Self::leaf(mesh, i)).collect())
    }

    /// The nodes that are `depth` below this one.
    pub fn level(&self, depth: usize) -> Vec<&Self> {
        if depth == 0 || self.children.is_empty() {
            return vec![self];
        }
        self.children
            .iter()
            .flat_map(|child| child.level(depth - 1))
            .collect()
    }
}

fn around(nodes: &[Node]) -> Bounds {
    let start = Bounds { low: Vec3::MAX, high: Vec3::MIN };
    nodes.iter().fold(start, |all, Node { bounds, .. }| Bounds {
        low: all.low.min(bounds.low),
        high: all.high.max(bounds.high),
    })
}

// region: grow
fn grow(mut leaves: Vec<Node>) -> Node {
    if leaves.len() == 1 {
        return leaves.remove(0);
    }
    let Bounds { low, high } = around(&leaves);
    let axis = (high - low).max_position();

    let middle = |n: &Node| (n.bounds.low + n.bounds.high)[axis];
    leaves.sort_by(|a, b| middle(a).total_cmp(&middle(b)));

    let second = leaves.split_off(leaves.len() / 2);
    Node::above([grow(leaves), grow(second)])
}
// endregion

/// Lists the triangles whose boxes are within `r` of `c`, and returns
/// the number of boxes tested.
// region: descend
pub fn descend(
    node: &Node,
    c: Vec3,
    r: f32,
    found: &mut Vec<usize>,
    observer: &mut impl Observer,
) -> usize {
    let near = distance_to_box(node.bounds, c, observer) <= r;
    see!(
        observer,
        "descend.test",
        low = node.bounds.low,
        high = node.bounds.high,
        near
    );
    if !near {
        return 1;
    }

    if let Some(i) = node.triangle {
        found.push(i);
        see!(observer, "descend.leaf", i);
    }
    let mut tests = 1;
    for child in &node.children {
        tests += descend(child, c, r, found, observer);
    }
    tests
}
// endregion

/// Renews the boxes that a dent of radius `r` at `q` may have changed.
// region: refit
pub fn refit(
    node: &mut Node,
    mesh: &[Triangle],
    q: Vec3,
    r: f32,
    observer: &mut impl Observer,
) {
    if distance_to_box(node.bounds, q, observer) >= r {
        see!(
            observer,
            "refit.skip",
            low = node.bounds.low,
            high = node.bounds.high
        );
        return;
    }
    for child in &mut node.children {
        refit(child, mesh, q, r, observer);
    }

    node.bounds = match node.triangle {
        Some(i) => triangle_box(mesh[i], observer),
        None => around(&node.children),
    };
    see!(
        observer,
        "refit.renew",
        low = node.bounds.low,
        high = node.bounds.high,
        leaf = node.triangle.is_some()
    );
}
// endregion

//! Asking for memory before it is needed.
//!
//! In a large mesh, the last node and the leaf on a query's way down
//! are each a cache miss, and the second cannot start until the first
//! has ended. But a new tree lays its leaves out in order, so both can
//! be asked for at once from the level above.

use super::{Leaf, Node, Tree, lanes};

impl Tree {
    /// If the node is two levels above the leaves, reads a word of
    /// each cache line below these lanes. Wasm has no prefetch.
    #[inline(always)]
    pub(super) fn read_ahead(&self, node: &Node, mask: u32) {
        if (17..=64).contains(&node.built) {
            std::hint::black_box(self.words_below(node, mask));
        }
    }

    #[inline(never)]
    fn words_below(&self, node: &Node, mask: u32) -> u32 {
        let mut words = 0;
        for lane in lanes(mask) {
            if let Some(child) =
                self.nodes.items.get(node.children[lane].0 as usize)
            {
                words ^= child.boxes.low.x.x.to_bits() ^ child.count;
            }
            let first = node.first_leaf as usize + 4 * lane;
            let leaves = self
                .leaves
                .items
                .get(first..first + 4)
                .unwrap_or_default();
            for Leaf { corners: [a, b, _], children } in leaves {
                words ^=
                    a.x.x.to_bits() ^ b.y.x.to_bits() ^ children[0].0;
            }
        }
        words
    }
}

//! A set of indices.

use super::sort;
use std::ops::Range;

/// A set of indices. Clearing it costs only as much as filling it.
#[derive(Clone, Default)]
pub(crate) struct Marks {
    bits: Vec<u32>,
    list: Vec<u32>,
}

impl Marks {
    /// Adds `index`, and says whether it is new.
    pub fn insert(&mut self, index: u32) -> bool {
        let before = self.list.len();
        self.extend(&[index]);
        self.list.len() > before
    }

    /// Each is written, and kept only if it is new. That is quicker
    /// than guessing which are.
    #[inline(never)]
    pub fn extend(&mut self, indices: &[u32]) {
        let mut count = self.list.len();
        self.list.extend_from_slice(indices);
        for &index in indices {
            let (word, bit) = (index as usize / 32, 1 << (index % 32));
            if word >= self.bits.len() {
                self.bits.resize(word + 1, 0);
            }
            let word = &mut self.bits[word];
            self.list[count] = index;
            count += usize::from(*word & bit == 0);
            *word |= bit;
        }
        self.list.truncate(count);
    }

    #[inline(always)]
    pub fn contains(&self, index: u32) -> bool {
        let word = self.bits.get(index as usize / 32);
        word.is_some_and(|word| word >> (index % 32) & 1 == 1)
    }

    /// The indices, in the order in which they were added.
    pub fn list(&self) -> &[u32] {
        &self.list
    }

    pub fn clear(&mut self) {
        for index in self.list.drain(..) {
            self.bits[index as usize / 32] = 0;
        }
    }

    /// Empties the set, and returns its runs below `end`, in order.
    pub fn take_ranges(&mut self, end: usize) -> Vec<Range<usize>> {
        sort(&mut self.list);
        let kept = self.list.partition_point(|&i| (i as usize) < end);
        let runs = self.list[..kept].chunk_by(|a, b| a + 1 == *b);
        let ranges = runs
            .map(|run| run[0] as usize..run[0] as usize + run.len())
            .collect();
        self.clear();
        ranges
    }
}

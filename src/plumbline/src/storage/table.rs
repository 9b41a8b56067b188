//! A hash table from positions to indices.

use glam::Vec3;

/// What a table holds for a key that it has not been given.
pub(crate) const NONE: u32 = u32::MAX;

/// Two positions, or a grid cell.
pub(crate) type Key = [u32; 6];

/// The same bits for equal positions, even for 0 and -0.
pub(crate) fn bits(position: Vec3) -> [u32; 3] {
    (position + 0.0).to_array().map(f32::to_bits)
}

#[derive(Default)]
pub(crate) struct Table {
    entries: Vec<(Key, u32)>,
    /// Indices into `entries`. At most half are in use.
    slots: Vec<u32>,
}

impl Table {
    pub fn get(&self, key: &Key) -> u32 {
        let entry = self.slots.get(self.slot_of(key));
        let entry = entry.and_then(|&at| self.entries.get(at as usize));
        entry.map_or(NONE, |entry| entry.1)
    }

    /// Returns the value that it replaces.
    #[inline(never)]
    pub fn set(&mut self, key: &Key, value: u32) -> u32 {
        if 2 * self.entries.len() >= self.slots.len() {
            self.slots = vec![NONE; 64.max(2 * self.slots.len())];
            for at in 0..self.entries.len() {
                let slot = self.slot_of(&self.entries[at].0);
                self.slots[slot] = at as u32;
            }
        }
        let slot = self.slot_of(key);
        if let Some(old) =
            self.entries.get_mut(self.slots[slot] as usize)
        {
            return std::mem::replace(&mut old.1, value);
        }
        self.slots[slot] = self.entries.len() as u32;
        self.entries.push((*key, value));
        NONE
    }

    /// The slot that has `key`, or the free one where it would go.
    #[inline(never)]
    fn slot_of(&self, key: &Key) -> usize {
        let mix = |hash: u64, &word: &u32| {
            let spread = (hash ^ u64::from(word))
                .wrapping_mul(0x9e37_79b9_7f4a_7c15);
            spread ^ (spread >> 32)
        };
        let mask = self.slots.len().wrapping_sub(1);
        let mut slot = key.iter().fold(0, mix) as usize & mask;
        while let Some(&at) = self.slots.get(slot)
            && self
                .entries
                .get(at as usize)
                .is_some_and(|entry| entry.0 != *key)
        {
            slot = (slot + 1) & mask;
        }
        slot
    }
}

#[test]
fn a_table_acts_as_the_standard_map() {
    let mut rng = fastrand::Rng::with_seed(1);
    let (mut ours, mut theirs) =
        (Table::default(), std::collections::HashMap::new());
    for value in 0..20_000 {
        let key = [(); 6].map(|()| rng.u32(0..5) << 27);
        assert_eq!(ours.get(&key), *theirs.get(&key).unwrap_or(&NONE));
        assert_eq!(
            ours.set(&key, value),
            theirs.insert(key, value).unwrap_or(NONE)
        );
    }
}

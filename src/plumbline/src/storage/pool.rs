//! A list whose places can be let go of, and taken again.

use super::{grow, room_for};
use crate::Error;
use std::ops::{Index, IndexMut};

#[derive(Clone)]
pub(crate) struct Pool<T> {
    pub items: Vec<T>,
    spare: Vec<u32>,
}

impl<T> Pool<T> {
    pub fn with_room(count: usize) -> Result<Self, Error> {
        Ok(Self { items: room_for(count)?, spare: Vec::new() })
    }

    /// Returns its place.
    #[inline]
    pub fn add(&mut self, item: T) -> u32 {
        if let Some(at) = self.spare.pop() {
            self[at] = item;
            return at;
        }
        grow(&mut self.items, 1);
        self.items.push(item);
        self.items.len() as u32 - 1
    }

    pub fn release(&mut self, at: u32) {
        self.spare.push(at);
    }

    pub fn clear(&mut self) {
        self.items.clear();
        self.spare = Vec::new();
    }
}

impl<T> Index<u32> for Pool<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, at: u32) -> &T {
        &self.items[at as usize]
    }
}

impl<T> IndexMut<u32> for Pool<T> {
    #[inline(always)]
    fn index_mut(&mut self, at: u32) -> &mut T {
        &mut self.items[at as usize]
    }
}

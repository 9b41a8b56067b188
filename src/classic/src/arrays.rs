//! A growable array of integers, with its copies counted.

use plumbline::{Observer, see};

pub const FIRST_ROOM: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Growth {
    ByOne,
    Doubling,
}

pub struct Array {
    pub block: Box<[i32]>,
    pub length: usize,
    pub copies: usize,
    pub blocks: usize,
    growth: Growth,
}

fn block_of(room: usize) -> Box<[i32]> {
    vec![0; room].into()
}

impl Array {
    pub fn new(growth: Growth) -> Self {
        Self {
            block: block_of(FIRST_ROOM),
            length: 0,
            copies: 0,
            blocks: 1,
            growth,
        }
    }

    /// An array that has had 1, 2, 3 and so on appended.
    pub fn counting(growth: Growth, count: usize) -> Self {
        let mut array = Self::new(growth);
        (1..=count)
            .for_each(|value| array.append(value as i32, &mut ()));
        array
    }

    // region: append
    pub fn append(&mut self, value: i32, observer: &mut impl Observer) {
        let full = self.length == self.block.len();
        see!(observer, "append.check", length = self.length, full);
        if full {
            let mut new = block_of(match self.growth {
                Growth::ByOne => self.length + 1,
                Growth::Doubling => self.length * 2,
            });
            see!(observer, "append.allocate", room = new.len());

            new[..self.length].copy_from_slice(&self.block);
            self.copies += self.length;
            see!(observer, "append.copy", copies = self.length);

            (self.block, self.blocks) = (new, self.blocks + 1);
            see!(observer, "append.free");
        }

        self.block[self.length] = value;
        self.length += 1;
        see!(observer, "append.store", length = self.length);
    }
    // endregion

    // region: get
    pub fn get(
        &self,
        i: usize,
        observer: &mut impl Observer,
    ) -> Option<i32> {
        let valid = i < self.length;
        see!(observer, "get.check", i, valid);
        valid.then(|| self.block[i])
    }
    // endregion

    // region: remove
    pub fn remove(&mut self, i: usize, observer: &mut impl Observer) {
        if i >= self.length {
            see!(observer, "remove.refuse", i);
            return;
        }
        for j in i + 1..self.length {
            self.block[j - 1] = self.block[j];
            self.copies += 1;
            see!(observer, "remove.shift", j);
        }

        self.length -= 1;
        see!(observer, "remove.shorten", length = self.length);
    }
    // endregion

    // region: resize
    pub fn resize(
        &mut self,
        length: usize,
        observer: &mut impl Observer,
    ) {
        while self.length < length {
            self.append(0, observer);
            see!(observer, "resize.fill", length = self.length);
        }

        self.length = length;
        see!(observer, "resize.cut", length);
    }
    // endregion
}

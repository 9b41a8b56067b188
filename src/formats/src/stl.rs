//! STL, as text or binary. A binary file may start with "solid" too, so its length decides.

use crate::Error;
use crate::builder::{Builder, check_counts};
use crate::text::Words;
use glam::Vec3;
use std::collections::HashMap;
use std::collections::hash_map::Entry;

const HEADER: usize = 84;
const RECORD: usize = 50;

/// The number of triangles that a binary header claims, and the bytes that follow it.
fn claim(bytes: &[u8]) -> Option<(u64, &[u8])> {
    let (header, body) = bytes.split_first_chunk::<HEADER>()?;
    Some((u32::from_le_bytes(*header.last_chunk()?).into(), body))
}

pub fn is_binary(bytes: &[u8]) -> bool {
    claim(bytes).is_some_and(|(count, body)| count * RECORD as u64 == body.len() as u64)
}

/// Binary, with a few bytes after its last triangle.
pub fn is_padded_binary(bytes: &[u8]) -> bool {
    claim(bytes).is_some_and(|(count, body)| count > 0 && count == (body.len() / RECORD) as u64)
}

pub fn is_text(bytes: &[u8]) -> bool {
    let start = bytes.trim_ascii_start().get(..5).unwrap_or_default();
    let keyword = [b"solid", b"facet"].iter().any(|word| start.eq_ignore_ascii_case(*word));
    // The top byte of any count within the limit is zero.
    keyword && bytes.get(HEADER - 1) != Some(&0)
}

/// Gives equal positions one index.
#[derive(Default)]
struct Welder {
    builder: Builder,
    seen: HashMap<[u32; 3], u32>,
}

impl Welder {
    fn corner(&mut self, position: Vec3) -> Result<(), Error> {
        let index = match self.seen.entry((position + 0.0).to_array().map(f32::to_bits)) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => *new.insert(self.builder.vertex(position)?),
        };
        self.builder.corner(index)
    }
}

pub fn read(bytes: &[u8]) -> Result<Builder, Error> {
    let mut welder = Welder::default();
    if is_text(bytes) && !is_binary(bytes) {
        read_text(bytes, &mut welder)?;
    } else {
        read_binary(bytes, &mut welder)?;
    }
    Ok(welder.builder)
}

fn read_binary(bytes: &[u8], welder: &mut Welder) -> Result<(), Error> {
    let (claimed, body) = claim(bytes).ok_or(Error::Truncated)?;
    let (records, spare) = body.as_chunks::<RECORD>();
    // An exporter that writes as it goes may never come back to fill in the count.
    let count = if claimed == 0 && spare.is_empty() { records.len() as u64 } else { claimed };
    if count > records.len() as u64 {
        return Err(Error::Truncated);
    }
    check_counts(0, count)?;
    for record in &records[..count as usize] {
        for corner in record.as_chunks::<4>().0[3..].as_chunks::<3>().0 {
            welder.corner(corner.map(f32::from_le_bytes).into())?;
        }
        welder.builder.end_face()?;
    }
    Ok(())
}

fn read_text(bytes: &[u8], welder: &mut Welder) -> Result<(), Error> {
    let is = |word: &[u8], keyword: &str| word.eq_ignore_ascii_case(keyword.as_bytes());
    let (mut words, mut previous, mut open) = (Words::new(bytes), &b""[..], false);
    while let Some(word) = words.word() {
        if is(word, "loop") && is(previous, "outer") {
            open = true;
            loop {
                match words.word().ok_or(Error::Truncated)? {
                    word if is(word, "vertex") => welder.corner(words.next_point()?)?,
                    word if is(word, "endloop") || is(word, "end") => break,
                    word => return Err(words.refuse(word)),
                }
            }
            welder.builder.end_face()?;
        } else if is(word, "normal") && is(previous, "facet") {
            open = true;
        } else if is(&word[..word.len().min(8)], "endsolid")
            || is(word, "solid") && is(previous, "end")
        {
            open = false;
        }
        previous = word;
    }
    if open { Err(Error::Truncated) } else { Ok(()) }
}

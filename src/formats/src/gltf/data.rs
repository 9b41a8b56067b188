//! From an accessor to its numbers, with every offset checked.

use super::item;
use super::schema::Root;
use crate::Error;
use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use std::borrow::Cow;
use std::cell::OnceCell;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// A buffer's bytes, and the companion that they came from.
type Loaded<'a> = Result<(Cow<'a, [u8]>, Option<&'a str>), Error>;

/// Loads each buffer on first use, so one that holds only animation need not be there.
pub struct Data<'a> {
    root: &'a Root,
    chunk: Option<&'a [u8]>,
    companions: &'a [(&'a str, &'a [u8])],
    buffers: Vec<OnceCell<Loaded<'a>>>,
}

/// Evenly spaced items, all known to lie within `bytes`.
#[derive(Clone, Copy)]
struct Run<'a> {
    bytes: &'a [u8],
    stride: usize,
    component: u32,
}

/// An accessor whose items have `N` numbers.
pub struct Items<'a, const N: usize> {
    pub count: usize,
    normalized: bool,
    /// With none, the items are zeros.
    dense: Option<Run<'a>>,
    /// How many items are replaced, their indices in order, and their values.
    sparse: Option<(usize, Run<'a>, Run<'a>)>,
}

fn size_of(component: u32) -> Result<u64, Error> {
    match component {
        5120 | 5121 => Ok(1),
        5122 | 5123 => Ok(2),
        5125 | 5126 => Ok(4),
        other => Err(Error::damaged(format_args!("componentType {other}"))),
    }
}

impl<'a> Data<'a> {
    pub fn new(
        root: &'a Root,
        chunk: Option<&'a [u8]>,
        companions: &'a [(&'a str, &'a [u8])],
    ) -> Self {
        Self { root, chunk, companions, buffers: vec![OnceCell::new(); root.buffers.len()] }
    }

    fn load(&self, index: usize) -> Loaded<'a> {
        let damaged = || Error::damaged(format_args!("buffers[{index}]"));
        let Some(uri) = &self.root.buffers[index].uri else {
            return Ok((self.chunk.ok_or_else(damaged)?.into(), None));
        };
        if uri.starts_with("data:") {
            let (_, digits) = uri.split_once(";base64,").ok_or_else(damaged)?;
            return Ok((BASE64.decode(digits.trim()).map_err(|_| damaged())?.into(), None));
        }
        // Files that are dropped together have lost their folders, and perhaps their case.
        let path = percent_encoding::percent_decode_str(uri).decode_utf8_lossy();
        let leaf = |path: &str| path.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
        let mut given = self.companions.iter();
        let exact = given.clone().find(|(name, _)| *name == path || name == uri);
        let found = exact.or_else(|| given.find(|(name, _)| leaf(name) == leaf(&path)));
        let missing = || Error::MissingCompanion(path.chars().take(200).collect());
        found.map(|&(name, bytes)| (bytes.into(), Some(name))).ok_or_else(missing)
    }

    /// `count` items of `numbers` each, from `offset` in a buffer view.
    fn run(
        &self,
        index: usize,
        offset: u64,
        count: u64,
        component: u32,
        numbers: usize,
    ) -> Result<Run<'_>, Error> {
        let view = item(&self.root.buffer_views, "bufferViews", index)?;
        let loaded =
            item(&self.buffers, "buffers", view.buffer)?.get_or_init(|| self.load(view.buffer));
        let (bytes, companion) = loaded.as_ref().map_err(Error::clone)?;
        if view.byte_offset.saturating_add(view.byte_length) > bytes.len() as u64 {
            return Err(
                companion.map_or(Error::Truncated, |name| Error::ShortCompanion(name.into()))
            );
        }
        let size = size_of(component)? * numbers as u64;
        let stride = view.byte_stride.max(size);
        let length =
            count.checked_sub(1).map_or(0, |last| last.saturating_mul(stride).saturating_add(size));
        if offset.saturating_add(length) > view.byte_length {
            return Err(Error::Truncated);
        }
        let bytes = &bytes[(view.byte_offset + offset) as usize..];
        Ok(Run { bytes, stride: stride as usize, component })
    }

    pub fn items<const N: usize>(&self, index: usize) -> Result<Items<'_, N>, Error> {
        let accessor = item(&self.root.accessors, "accessors", index)?;
        let (count, component) = (accessor.count, accessor.component_type);
        if accessor.shape != ["SCALAR", "VEC2", "VEC3", "VEC4"][N - 1] {
            return Err(Error::damaged(format_args!("accessors[{index}].type")));
        }
        let dense = accessor
            .buffer_view
            .map(|view| self.run(view, accessor.byte_offset, count, component, N))
            .transpose()?;
        let sparse = accessor.sparse.as_ref().map(|sparse| {
            let (at, values) = (&sparse.indices, &sparse.values);
            let at =
                self.run(at.buffer_view, at.byte_offset, sparse.count, at.component_type, 1)?;
            let values =
                self.run(values.buffer_view, values.byte_offset, sparse.count, component, N)?;
            Ok((sparse.count as usize, at, values))
        });
        let sparse = sparse.transpose()?;
        if dense.is_none()
            && count > 1000 * (1 + sparse.map_or(0, |sparse| sparse.0 as u64)).max(1000)
        {
            return Err(Error::Truncated);
        }
        let count = count.try_into().map_err(|_| Error::TooManyTriangles)?;
        Ok(Items { count, normalized: accessor.normalized, dense, sparse })
    }
}

impl Run<'_> {
    fn number(self, item: usize, part: usize, normalized: bool) -> f64 {
        let bytes = &self.bytes[item * self.stride..];
        let (two, four) = (|| bytes.as_chunks().0[part], || bytes.as_chunks().0[part]);
        let (value, largest): (f64, f64) = match self.component {
            5120 => ((bytes[part] as i8).into(), 127.0),
            5121 => (bytes[part].into(), 255.0),
            5122 => (i16::from_le_bytes(two()).into(), 32767.0),
            5123 => (u16::from_le_bytes(two()).into(), 65535.0),
            5125 => return u32::from_le_bytes(four()).into(),
            _ => return f32::from_le_bytes(four()).into(),
        };
        if normalized { (value / largest).max(-1.0) } else { value }
    }
}

impl<const N: usize> Items<'_, N> {
    /// Whether the file holds any of its numbers.
    pub fn is_stored(&self) -> bool {
        self.dense.is_some() || self.sparse.is_some()
    }

    /// An item past the end is zeros.
    pub fn get(&self, index: usize) -> [f64; N] {
        let source = self.replacement(index).or(self.dense.zip(Some(index)));
        let source = source.filter(|_| index < self.count);
        std::array::from_fn(|part| {
            source.map_or(0.0, |(run, at)| run.number(at, part, self.normalized))
        })
    }

    fn replacement(&self, index: usize) -> Option<(Run<'_>, usize)> {
        let (count, at, values) = self.sparse?;
        let (mut low, mut high) = (0, count);
        while low < high {
            let middle = (low + high) / 2;
            match (at.number(middle, 0, false) as usize).cmp(&index) {
                std::cmp::Ordering::Less => low = middle + 1,
                std::cmp::Ordering::Equal => return Some((values, middle)),
                std::cmp::Ordering::Greater => high = middle,
            }
        }
        None
    }
}

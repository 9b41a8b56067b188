//! The part of a playground address that follows `#`.
//!
//! A link from a lesson has only settings: `stage=course&move=probe`. A share link is
//! `v=1&check=<CRC-32 of the rest>&dents=<base64url>&<every setting>`. Each dent is 15 bytes: the
//! centre as three little-endian `i24`, the radius, the depth, the direction as three `i8`, and
//! flags. `mark.rs` has their units.

use crate::mark::{DEPTH_GRID, GRID, RADIUS_GRID};
use crate::{BadSetting, Mark, SLIDERS, Settings};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use glam::Vec3;

const VERSION: &str = "1";
const MARK_BYTES: usize = 15;
/// A link with this many dents is 400 KB long.
pub const MAX_DENTS: usize = 20_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    pub settings: Settings,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// It was cut short or changed.
    Damaged,
    /// It has this version, which is not known.
    Version(String),
    Setting(BadSetting),
    TooManyDents,
}

impl Link {
    pub fn write(&self) -> Result<String, LinkError> {
        if self.marks.len() > MAX_DENTS {
            return Err(LinkError::TooManyDents);
        }
        let dents = BASE64.encode(self.marks.iter().flat_map(pack).collect::<Vec<u8>>());
        let pairs =
            self.settings.pairs().into_iter().map(|(name, value)| format!("&{name}={value}"));
        // It ends in a letter, which no program that finds links in text will leave off.
        let rest = format!("dents={dents}{}", pairs.collect::<String>());
        Ok(format!("v={VERSION}&check={:08x}&{rest}", crc32fast::hash(rest.as_bytes())))
    }

    pub fn read(text: &str) -> Result<Self, LinkError> {
        if text.len() > MAX_DENTS * MARK_BYTES * 4 / 3 + 1000 {
            return Err(LinkError::TooManyDents);
        }
        let mut link = Self::default();
        let shared = text.strip_prefix("v=").map(checked).transpose()?;
        for pair in shared.unwrap_or(text).split('&').filter(|pair| !pair.is_empty()) {
            match pair.split_once('=').ok_or(LinkError::Damaged)? {
                ("dents", digits) if shared.is_some() => {
                    link.marks = unpack_all(digits).ok_or(LinkError::Damaged)?
                }
                (name, value) => {
                    link.settings = link.settings.with(name, value).map_err(LinkError::Setting)?
                }
            }
        }
        if link.marks.len() > MAX_DENTS { Err(LinkError::TooManyDents) } else { Ok(link) }
    }
}

/// What follows the version and the check, if both are right.
fn checked(text: &str) -> Result<&str, LinkError> {
    let (version, rest) = text.split_once('&').ok_or(LinkError::Damaged)?;
    if version != VERSION {
        return Err(LinkError::Version(version.chars().take(12).collect()));
    }
    let (check, rest) = rest.split_once('&').ok_or(LinkError::Damaged)?;
    let right = check == format!("check={:08x}", crc32fast::hash(rest.as_bytes()));
    right.then_some(rest).ok_or(LinkError::Damaged)
}

fn pack(mark: &Mark) -> [u8; MARK_BYTES] {
    let [x, y, z] = (mark.center * GRID).to_array().map(|whole| (whole as i32).to_le_bytes());
    let [radius, depth] =
        [mark.radius * RADIUS_GRID, mark.depth * DEPTH_GRID].map(|x| x.round() as u8);
    let [a, b, c] = mark.direction.to_array().map(|whole| whole as i8 as u8);
    let flags = u8::from(mark.hard) | u8::from(mark.split) << 1 | u8::from(mark.rain) << 2;
    [x[0], x[1], x[2], y[0], y[1], y[2], z[0], z[1], z[2], radius, depth, a, b, c, flags]
}

fn unpack_all(digits: &str) -> Option<Vec<Mark>> {
    let bytes = BASE64.decode(digits).ok()?;
    let (marks, []) = bytes.as_chunks() else { return None };
    marks.iter().map(unpack).collect()
}

fn unpack(bytes: &[u8; MARK_BYTES]) -> Option<Mark> {
    let [center @ .., radius, depth, a, b, c, flags] = *bytes;
    let coordinate =
        |i: usize| (i32::from_le_bytes([0, center[i], center[i + 1], center[i + 2]]) >> 8) as f32;
    let mark = Mark {
        center: Vec3::from_array([0, 3, 6].map(coordinate)) / GRID,
        radius: f32::from(radius) / RADIUS_GRID,
        depth: f32::from(depth) / DEPTH_GRID,
        direction: Vec3::from_array([a, b, c].map(|byte| f32::from(byte as i8))),
        hard: flags & 1 != 0,
        split: flags & 2 != 0,
        rain: flags & 4 != 0,
    };
    let sized = (0.25..=SLIDERS[0].most as f32).contains(&mark.radius);
    (sized && mark.direction != Vec3::ZERO && flags < 8).then_some(mark)
}

//! Text as bytes. Only its ASCII matters, so names may be in any encoding.

use crate::Error;
use glam::Vec3;
use std::borrow::Cow;
use std::str::FromStr;

/// The bytes without a byte-order mark, and as UTF-8 if the mark says UTF-16.
pub fn decoded(bytes: &[u8]) -> Cow<'_, [u8]> {
    let wide = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let characters = char::decode_utf16(rest.as_chunks().0.iter().copied().map(unit));
        characters.map(|c| c.unwrap_or('?')).collect::<String>().into_bytes().into()
    };
    match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => rest.into(),
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
        _ => bytes.into(),
    }
}

/// Old tools pad a file with zeros, or end it with Ctrl-Z.
fn is_blank(byte: u8) -> bool {
    byte <= b' '
}

/// Reads words, minding the ends of lines, which may be LF, CRLF or CR.
#[derive(Clone)]
pub struct Words<'a> {
    all: &'a [u8],
    pub rest: &'a [u8],
}

impl<'a> Words<'a> {
    pub fn new(all: &'a [u8]) -> Self {
        Self { all, rest: all }
    }

    fn take_while(&mut self, keep: impl Fn(u8) -> bool) -> &'a [u8] {
        let end = self.rest.iter().position(|&byte| !keep(byte)).unwrap_or(self.rest.len());
        let taken;
        (taken, self.rest) = self.rest.split_at(end);
        taken
    }

    /// The next word on this line.
    pub fn on_line(&mut self) -> Option<&'a [u8]> {
        self.take_while(|byte| is_blank(byte) && !matches!(byte, b'\n' | b'\r'));
        Some(self.take_while(|byte| !is_blank(byte))).filter(|word| !word.is_empty())
    }

    /// The next word on any line.
    pub fn word(&mut self) -> Option<&'a [u8]> {
        self.take_while(is_blank);
        self.on_line()
    }

    /// Goes past the end of this line.
    pub fn next_line(&mut self) {
        self.take_while(|byte| !matches!(byte, b'\n' | b'\r'));
        self.rest = self.rest.strip_prefix(b"\r\n").or(self.rest.get(1..)).unwrap_or_default();
    }

    /// Refuses the word that was just read. At the very end, it was cut short.
    #[cold]
    pub fn refuse(&self, word: &[u8]) -> Error {
        if self.rest.is_empty() {
            return Error::Truncated;
        }
        let mut before = Self::new(&self.all[..self.all.len() - self.rest.len()]);
        let mut line = 0;
        while !before.rest.is_empty() {
            before.next_line();
            line += 1;
        }
        Error::BadLine(line, String::from_utf8_lossy(&word[..word.len().min(40)]).into())
    }

    pub fn number<T: FromStr>(&self, word: &[u8]) -> Result<T, Error> {
        let number = str::from_utf8(word).ok().and_then(|text| text.parse().ok());
        number.ok_or_else(|| self.refuse(word))
    }

    pub fn next_number<T: FromStr>(&mut self) -> Result<T, Error> {
        let word = self.word().ok_or(Error::Truncated)?;
        self.number(word)
    }

    pub fn next_point(&mut self) -> Result<Vec3, Error> {
        Ok(Vec3::new(self.next_number()?, self.next_number()?, self.next_number()?))
    }
}

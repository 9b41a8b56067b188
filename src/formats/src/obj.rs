//! Wavefront OBJ.

use crate::Error;
use crate::builder::Builder;
use crate::text::Words;
use glam::Vec3;

/// Whether any line starts as OBJ's do, in what looks like text.
pub fn is_likely(bytes: &[u8]) -> bool {
    if bytes.iter().take(1000).filter(|&&byte| (1..b'\t').contains(&byte)).count() > 4 {
        return false;
    }
    let mut words = Words::new(bytes);
    while let Some(word) = words.word() {
        if matches!(word, b"v" | b"f" | b"o" | b"g" | b"mtllib" | [b'#', ..]) {
            return true;
        }
        words.next_line();
    }
    false
}

pub fn read(bytes: &[u8]) -> Result<Builder, Error> {
    let (mut words, mut builder) = (Words::new(bytes), Builder::default());
    while let Some(keyword) = words.word() {
        match keyword {
            b"v" | b"V" => {
                let mut coordinate = || match field(&mut words) {
                    Some(word) => words.number(word),
                    None => Err(words.refuse(keyword)),
                };
                builder.vertex(Vec3::new(coordinate()?, coordinate()?, coordinate()?))?;
            }
            b"f" | b"F" | b"fo" => face(&mut words, &mut builder)?,
            _ => {}
        }
        words.next_line();
    }
    builder.check_indices(1)?;
    Ok(builder)
}

/// The next word of a statement, which a backslash continues and a comment ends. Names are never
/// read with this, as a letter of Shift JIS can end in a backslash.
fn field<'a>(words: &mut Words<'a>) -> Option<&'a [u8]> {
    loop {
        let before = words.clone();
        let word = words.on_line()?;
        if let Some(hash) = word.iter().position(|&byte| byte == b'#') {
            let length = before.rest.len() - words.rest.len() - word.len() + hash;
            words.rest = &before.rest[length..];
            return (hash > 0).then(|| &word[..hash]);
        }
        let Some(word) = word.strip_suffix(b"\\") else { return Some(word) };
        words.next_line();
        if !word.is_empty() {
            return Some(word);
        }
    }
}

fn face(words: &mut Words, builder: &mut Builder) -> Result<(), Error> {
    let count = builder.positions.len();
    // How many numbers the first corner has, and whether the latest has as many.
    let (mut numbers, mut whole) = (None, true);
    while let Some(word) = field(words) {
        let mut parts = word.split(|&byte| byte == b'/');
        let index: i64 = words.number(parts.next().unwrap_or_default())?;
        let own = parts.filter(|part| !part.is_empty()).count();
        whole = own >= *numbers.get_or_insert(own);

        let place = if index < 0 { count as i64 + index } else { index - 1 };
        builder.corner(place.try_into().map_err(|_| Error::BadIndex(index, count))?)?;
    }
    let kept = builder.end_face()?;
    if words.rest.is_empty() && !(kept && whole) { Err(Error::Truncated) } else { Ok(()) }
}

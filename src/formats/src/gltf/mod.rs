//! glTF 2, as JSON or in its binary wrapper.

mod data;
mod primitive;
mod scene;
mod schema;

use crate::Error;
use crate::builder::Builder;
use serde::de::DeserializeOwned;

pub fn read(bytes: &[u8], companions: &[(&str, &[u8])]) -> Result<Builder, Error> {
    let (json, chunk) = if bytes.starts_with(b"glTF") { chunks(bytes)? } else { (bytes, None) };
    // Names are not always in UTF-8, and GLB's padding is not always spaces.
    let json = String::from_utf8_lossy(json);
    let json = json.trim_start_matches('\u{feff}').trim_end_matches('\0');

    let asset = parse::<schema::Preamble>(json)?.asset.ok_or(Error::WrongType("glTF"))?;
    let version = asset.version.to_string().replace('"', "");
    if !version.starts_with('2') {
        return Err(Error::Version(version.chars().take(12).collect()));
    }
    let root: schema::Root = parse(json)?;
    if let Some(name) = root.extensions_required.iter().find(|name| is_compression(name)) {
        return Err(Error::Compressed(name.chars().take(60).collect()));
    }
    scene::triangles(&root, &data::Data::new(&root, chunk, companions))
}

/// Other extensions change only how a model looks.
fn is_compression(extension: &str) -> bool {
    extension.contains("_compression")
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Error> {
    serde_json::from_str(json).map_err(|error| {
        match error.is_eof() || !json.trim_end().ends_with('}') {
            true => Error::Truncated,
            false => Error::damaged(format_args!("JSON {}:{}", error.line(), error.column())),
        }
    })
}

/// A GLB file's JSON and binary chunks.
fn chunks(bytes: &[u8]) -> Result<(&[u8], Option<&[u8]>), Error> {
    let word = |bytes: &[u8], at: usize| {
        let word = bytes.get(at..).and_then(<[u8]>::first_chunk).ok_or(Error::Truncated)?;
        Ok(u32::from_le_bytes(*word) as usize)
    };
    let version = word(bytes, 4)?;
    if version != 2 {
        return Err(Error::Version(version.to_string()));
    }
    let mut rest = bytes.get(12..word(bytes, 8)?).ok_or(Error::Truncated)?;
    let (mut json, mut binary) = (None, None);
    while rest.len() >= 8 {
        let (length, kind) = (word(rest, 0)?, &rest[4..8]);
        let contents;
        (contents, rest) = rest[8..].split_at_checked(length).ok_or(Error::Truncated)?;
        match kind {
            b"JSON" => json = json.or(Some(contents)),
            b"BIN\0" => binary = binary.or(Some(contents)),
            _ => {}
        }
    }
    Ok((json.ok_or(Error::damaged("GLB chunk 0"))?, binary))
}

fn item<'a, T>(list: &'a [T], name: &str, index: usize) -> Result<&'a T, Error> {
    list.get(index).ok_or_else(|| Error::damaged(format_args!("{name}[{index}]")))
}

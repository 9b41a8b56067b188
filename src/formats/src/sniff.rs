//! Telling a file's format.

use crate::text::Words;
use crate::{Error, obj, stl};

pub enum Format {
    Obj,
    Stl,
    Ply,
    Gltf,
}

const ARCHIVES: [(&[u8], &str); 7] = [
    (b"PK\x03\x04", "ZIP"),
    (b"\x1f\x8b\x08", "gzip"),
    (b"\x28\xb5\x2f\xfd", "Zstandard"),
    (b"7z\xbc\xaf", "7-Zip"),
    (b"Rar!\x1a", "RAR"),
    (b"\xfd7zXZ", "XZ"),
    (b"BZh9", "bzip2"),
];

const OTHERS: [(&[u8], &str); 12] = [
    (b"\x89PNG", "PNG"),
    (b"\xff\xd8\xff", "JPEG"),
    (b"GIF8", "GIF"),
    (b"%PDF", "PDF"),
    (b"Kaydara FBX", "FBX"),
    (b"; FBX", "FBX"),
    (b"BLENDER", "Blender"),
    (b"DRACO", "Draco"),
    (b"<!doctype html", "HTML"),
    (b"<html", "HTML"),
    (b"<?xml", "XML"),
    (b"version https://git-lfs", "Git LFS"),
];

pub fn format(bytes: &[u8], file_name: &str) -> Result<Format, Error> {
    if stl::is_binary(bytes) {
        return Ok(Format::Stl);
    }
    let text = bytes.trim_ascii_start();
    let starts =
        |magic: &[u8]| text.get(..magic.len()).is_some_and(|own| own.eq_ignore_ascii_case(magic));
    if let Some((_, kind)) = ARCHIVES.iter().find(|(magic, _)| starts(magic)) {
        return Err(Error::Archive(kind));
    }
    let name = file_name.trim_end().to_ascii_lowercase();
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    let first = Words::new(&text[..text.len().min(8)]).word().unwrap_or_default();

    // A binary STL may start with any words at all.
    let other = OTHERS.iter().find(|(magic, _)| starts(magic));
    match (other, extension) {
        _ if text.is_empty() => Err(Error::Empty),
        (_, "stl") if stl::is_padded_binary(bytes) => Ok(Format::Stl),
        (Some((_, kind)), _) => Err(Error::OtherType(kind)),
        _ if bytes.starts_with(b"glTF") => Ok(Format::Gltf),
        _ if first.eq_ignore_ascii_case(b"ply") => Ok(Format::Ply),
        _ if stl::is_text(bytes) => Ok(Format::Stl),
        (_, "gltf" | "glb") if text.starts_with(b"{") => Ok(Format::Gltf),
        (_, "obj") if obj::is_likely(bytes) => Ok(Format::Obj),
        (_, "stl") if bytes.iter().take(200).any(|&byte| byte < b'\t') => Ok(Format::Stl),
        (_, "obj") => Err(Error::WrongType("OBJ")),
        (_, "stl") => Err(Error::WrongType("STL")),
        (_, "ply") => Err(Error::WrongType("PLY")),
        (_, "gltf" | "glb") => Err(Error::WrongType("glTF")),
        _ => Err(Error::UnknownType),
    }
}

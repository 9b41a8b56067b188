//! One L-shaped floor, of area 3, in every format.

use base64::Engine;
use plumbline_formats::glam::Vec3;
use plumbline_formats::{Model, read, write_glb};
use serde_json::{Value, json};

pub const CORNERS: [[f32; 3]; 6] =
    [[2., 0., 0.], [0., 0., 0.], [0., 0., 2.], [1., 0., 2.], [1., 0., 1.], [2., 0., 1.]];
pub const TRIANGLES: [[u32; 3]; 4] = [[1, 2, 3], [1, 3, 4], [1, 4, 5], [1, 5, 0]];

/// The total area, and the part of it that faces up.
pub fn areas(model: &Model) -> (f32, f32) {
    let vectors = model.indices.iter().map(|corners| {
        let [a, b, c] = corners.map(|i| model.positions[i as usize]);
        0.5 * (b - a).cross(c - a)
    });
    vectors.fold((0.0, 0.0), |(all, up), v| (all + v.length(), up + v.y))
}

#[track_caller]
pub fn assert_is_the_floor(bytes: &[u8], name: &str) {
    let model = read(bytes, name).unwrap_or_else(|error| panic!("{name}: {error}"));
    assert_eq!((model.indices.len(), areas(&model)), (4, (3.0, 3.0)), "{name}");
}

fn lines(prefix: &str) -> String {
    CORNERS.map(|[x, y, z]| format!("{prefix}{x} {y} {z}\n")).concat()
}

pub fn obj() -> String {
    format!("# NAME\no NAME\n{}vn 0 1 0\nf 3//1 4//1 5//1 6//1 1//1 2//1\n", lines("v "))
}

pub fn text_stl() -> String {
    let facet = |corners: [u32; 3]| {
        let vertices =
            corners.map(|i| CORNERS[i as usize]).map(|[x, y, z]| format!("vertex {x:e} {y} {z}\n"));
        format!("facet normal nan 0 0\nouter loop\n{}endloop\nendfacet\n", vertices.concat())
    };
    format!("solid NAME vertex\n{}endsolid NAME\n", TRIANGLES.map(facet).concat())
}

pub fn binary_stl(header: &str) -> Vec<u8> {
    let mut bytes = [format!("{header:80}").as_bytes(), &4u32.to_le_bytes()].concat();
    for corners in TRIANGLES {
        bytes.extend([0; 12]);
        bytes.extend(corners.iter().flat_map(|&i| CORNERS[i as usize]).flat_map(f32::to_le_bytes));
        bytes.extend([0; 2]);
    }
    bytes
}

fn ply_header(format: &str) -> String {
    format!(
        "ply\nformat {format} 1.0\ncomment NAME\nelement face 1\nproperty list uchar short vertex_indices\n\
         property list uchar float texcoord\nelement none 99999999999\nelement vertex 6\n\
         property double x\nproperty double y\nproperty double z\nend_header\n"
    )
}

pub fn text_ply() -> String {
    ply_header("ascii") + "6 2 3 4 5 0 1 1 0.5\n" + &lines("")
}

pub fn binary_ply(big: bool, line_end: &str) -> Vec<u8> {
    let header = ply_header(if big { "binary_big_endian" } else { "binary_little_endian" });
    let mut bytes = header.replace('\n', line_end).into_bytes();
    bytes.push(6);
    bytes.extend(
        [2i16, 3, 4, 5, 0, 1].map(if big { i16::to_be_bytes } else { i16::to_le_bytes }).concat(),
    );
    bytes.extend([1, 0, 0, 0, 0]);
    let numbers = CORNERS.as_flattened().iter().map(|&x| f64::from(x));
    bytes.extend(numbers.flat_map(if big { f64::to_be_bytes } else { f64::to_le_bytes }));
    bytes
}

pub fn glb() -> Vec<u8> {
    write_glb(&CORNERS.map(Vec3::from), &TRIANGLES)
}

/// The JSON and the buffer of [`glb`].
pub fn gltf_parts() -> (Value, Vec<u8>) {
    let glb = glb();
    let (json, buffer) = (&glb[20..glb.len() - 128], &glb[glb.len() - 120..]);
    (serde_json::from_slice(json).unwrap(), buffer.to_vec())
}

pub fn embedded(mut root: Value, buffer: &[u8]) -> String {
    let digits = base64::prelude::BASE64_STANDARD.encode(buffer);
    root["buffers"][0]["uri"] = json!(format!("data:application/octet-stream;base64,{digits}"));
    format!("{root:#}\n")
}

pub fn texts() -> [(String, &'static str); 4] {
    let (mut root, buffer) = gltf_parts();
    root["nodes"][0]["name"] = json!("NAME");
    [
        (obj(), "l.obj"),
        (text_stl(), "l.stl"),
        (text_ply(), "l.ply"),
        (embedded(root, &buffer), "l.gltf"),
    ]
}

pub fn all() -> Vec<(Vec<u8>, &'static str)> {
    let binaries =
        [(binary_stl("solid"), "l.stl"), (binary_ply(true, "\n"), "l.ply"), (glb(), "l.glb")];
    texts().map(|(text, name)| (text.into_bytes(), name)).into_iter().chain(binaries).collect()
}

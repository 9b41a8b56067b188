//! glTF's scene graph, accessors and extensions.

use crate::samples::{areas, embedded, gltf_parts};
use plumbline_formats::{Error, Model, read, read_with};
use serde_json::{Value, json};

/// Reads the floor after a change to its JSON. `extra` is buffer view 2.
fn changed(extra: &[u8], change: impl FnOnce(&mut Value)) -> Result<Model, Error> {
    let (mut root, mut buffer) = gltf_parts();
    push(
        &mut root["bufferViews"],
        json!({ "buffer": 0, "byteOffset": 120, "byteLength": extra.len() }),
    );
    buffer.extend(extra);
    change(&mut root);
    read(embedded(root, &buffer).as_bytes(), "l.gltf")
}

fn push(list: &mut Value, item: Value) {
    list.as_array_mut().unwrap().push(item);
}

fn floats(numbers: &[f32]) -> Vec<u8> {
    numbers.iter().flat_map(|x| x.to_le_bytes()).collect()
}

#[test]
fn nodes_nest_and_a_mirror_keeps_the_floor_facing_up() {
    let model = changed(&[], |root| {
        let shift = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 10, 5, 0, 1];
        root["nodes"] = json!([{ "scale": [-2, 1, 1], "children": [1] }, { "mesh": 0, "matrix": shift }, { "mesh": 0 }]);
    });
    let model = model.unwrap();
    assert_eq!((areas(&model), model.positions[0].to_array()), ((6.0, 6.0), [-24.0, 5.0, 0.0]));
}

#[test]
fn a_file_needs_neither_scenes_nor_nodes() {
    for gone in [&["scenes"][..], &["scenes", "nodes"]] {
        let model = changed(&[], |root| gone.iter().for_each(|key| root[key] = json!([])));
        assert_eq!(areas(&model.unwrap()), (3.0, 3.0));
    }
}

#[test]
fn positions_may_be_quantised_and_interleaved() {
    let bytes = crate::samples::CORNERS.map(|p| [p[0] as u8 * 51, 0, p[2] as u8 * 51, 99]).concat();
    let model = changed(&bytes, |root| {
        root["extensionsRequired"] = json!(["KHR_mesh_quantization", "KHR_texture_basisu"]);
        root["bufferViews"][2]["byteStride"] = json!(4);
        root["accessors"][0] = json!({ "bufferView": 2, "componentType": 5121, "normalized": true, "type": "VEC3", "count": 6 });
        root["nodes"][0]["scale"] = json!([5, 5, 5]);
    });
    assert_eq!(areas(&model.unwrap()), (3.0, 3.0));
}

#[test]
fn instances_and_default_morph_weights_count() {
    let model = changed(&floats(&[0., 1., 0., 0., 7., 0.]), |root| {
        push(
            &mut root["accessors"],
            json!({ "bufferView": 2, "componentType": 5126, "type": "VEC3", "count": 2 }),
        );
        let lifted = json!({ "count": 1, "indices": { "bufferView": 2, "componentType": 5121 }, "values": { "bufferView": 2 } });
        push(
            &mut root["accessors"],
            json!({ "componentType": 5126, "type": "VEC3", "count": 6, "sparse": lifted }),
        );
        root["nodes"][0]["extensions"] =
            json!({ "EXT_mesh_gpu_instancing": { "attributes": { "TRANSLATION": 2 } } });
        root["meshes"][0]["primitives"][0]["targets"] = json!([{ "POSITION": 3 }]);
        root["meshes"][0]["weights"] = json!([0.5]);
    });
    let heights: Vec<f32> = model.unwrap().positions.iter().map(|p| p.y).collect();
    assert_eq!(heights, [1.5, 1., 1., 1., 1., 1., 7.5, 7., 7., 7., 7., 7.]);
}

#[test]
fn primitives_that_share_vertices_take_only_their_own() {
    let model = changed(&[], |root| {
        root["accessors"][1]["count"] = json!(3);
        let part = root["meshes"][0]["primitives"][0].clone();
        root["meshes"][0]["primitives"] =
            json!([part, part, { "attributes": { "POSITION": 0 }, "mode": 1 }]);
    });
    assert_eq!(model.unwrap().positions.len(), 6);
}

#[test]
fn a_companion_is_found_whatever_its_folder_and_case() {
    let (mut root, buffer) = gltf_parts();
    root["buffers"] = json!([{ "uri": "data/my%20floor.bin" }, { "uri": "animation.bin" }]);
    let with =
        |companions: &[(&str, &[u8])]| read_with(root.to_string().as_bytes(), "l.gltf", companions);
    assert_eq!(areas(&with(&[("other.bin", &[]), ("My Floor.BIN", &buffer)]).unwrap()), (3.0, 3.0));
    assert_eq!(with(&[]), Err(Error::MissingCompanion("data/my floor.bin".into())));
    assert_eq!(
        with(&[("my floor.bin", &buffer[1..])]),
        Err(Error::ShortCompanion("my floor.bin".into()))
    );
}

#[test]
fn a_refusal_names_its_cause() {
    let draco = "KHR_draco_mesh_compression";
    for (place, value, error) in [
        ("/asset/version", json!("1.0"), Error::Version("1.0".into())),
        ("/nodes/0", json!({ "children": [0] }), Error::Damaged("nodes[0]".into())),
        ("/nodes/0/mesh", json!(5), Error::Damaged("meshes[5]".into())),
        ("/accessors/0/count", json!(5), Error::BadIndex(5, 5)),
        ("/accessors/0/count", json!(4_000_000_000u64), Error::Truncated),
        ("/bufferViews/0/byteLength", json!(u64::MAX), Error::Truncated),
        ("/nodes/0", json!({ "mesh": 0, "scale": [1e39, 1, 1] }), Error::NotFinite),
    ] {
        assert_eq!(changed(&[], |root| *root.pointer_mut(place).unwrap() = value), Err(error));
    }
    assert_eq!(
        changed(&[], |root| root["extensionsRequired"] = json!([draco])),
        Err(Error::Compressed(draco.into()))
    );

    let copies = changed(&[], |root| {
        root["meshes"][0]["primitives"] =
            json!(vec![root["meshes"][0]["primitives"][0].clone(); 1300]);
        root["nodes"] = json!(vec![json!({ "mesh": 0 }); 1300]);
        root["scenes"] = json!([]);
    });
    assert_eq!(copies, Err(Error::TooManyTriangles));
}

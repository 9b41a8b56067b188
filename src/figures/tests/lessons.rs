//! What the lessons tell the reader to try, and what they say will happen.

mod support;

use glam::Vec3;
use serde_json::{Value, json};
use support::{changes, open, state};

/// The state after a preset (or "Show me", for `!`) and then some inputs.
fn after(figure: &str, preset: &str, inputs: Value) -> Value {
    let mut session = open(figure);
    if preset == "!" {
        session.solve()
    } else {
        session.preset(preset)
    }
    session.set(&changes(&inputs)).unwrap();
    state(&session)
}

fn tried(figure: &str, preset: &str) -> Value {
    after(figure, preset, json!({}))
}

fn point(json: &Value) -> Vec3 {
    Vec3::from_array(serde_json::from_value(json.clone()).unwrap())
}

fn number(json: &Value) -> f32 {
    json.as_f64().unwrap() as f32
}

fn triangle(json: &Value) -> classic::Triangle {
    [0, 1, 2].map(|corner| point(&json[corner])).into()
}

#[test]
fn perpendicular_foot() {
    let slope = triangle(&tried("perpendicular-foot", "")["triangle"]);
    for (preset, feature) in [("face", "Face"), ("edge", "Edge"), ("corner", "Corner")] {
        let pose = tried("sphere-and-triangle", preset);
        let touch = classic::repaired::touch(
            slope,
            point(&pose["center"]),
            number(&pose["radius"]),
            &mut (),
        );
        assert!(format!("{:?}", touch.unwrap().feature).starts_with(feature));
    }

    let normal = |preset| point(&tried("stored-plane", preset)["normal"]);
    for preset in ["", "wall"] {
        let swapped = after("stored-plane", preset, json!({ "order": "swapped" }));
        assert_eq!(point(&swapped["normal"]), -normal(preset));
    }
    assert_eq!((normal("level"), normal("wall")), (Vec3::Y, Vec3::Z));

    assert_eq!(tried("perpendicular-foot", "far")["near"], false);
    let behind = tried("perpendicular-foot", "behind");
    assert!(behind["near"] == true && number(&behind["height"]) < 0.0);
    let beside = tried("perpendicular-foot", "beside");
    assert_eq!(beside["near"], true);
    assert_eq!(
        classic::repaired::touch(
            slope,
            point(&beside["center"]),
            number(&beside["radius"]),
            &mut ()
        ),
        None
    );
}

#[test]
fn inside_test() {
    let negatives = |preset| {
        let sides = tried("edge-signs", preset)["sides"].clone();
        (0..3).filter(|&edge| number(&sides[edge]) < 0.0).count()
    };
    assert_eq!(["", "past-edge", "past-corner", "on-edge"].map(negatives), [0, 1, 2, 0]);
    assert_eq!(tried("edge-signs", "on-edge")["sides"][0], 0.0);

    assert_eq!(after("drop-an-axis", "wall", json!({ "drop": "largest" }))["axis"], 2.0);
    let hollow = tried("wall-test", "hollow");
    assert!(hollow["classic"].is_null() && !hollow["repaired"].is_null());
    assert_eq!(tried("three-crosses", "inside")["inside"], true);
    assert_eq!(tried("three-crosses", "outside")["inside"], false);
    assert_eq!(point(&tried("seam", "!")["tested"]), Vec3::new(0.6, 0.0, 1.4));
}

#[test]
fn edge_box() {
    assert!(!tried("edge-box", "on-edge")["contact"].is_null());
    let past = tried("edge-box", "past-end");
    assert!(past["contact"].is_null());
    assert!(point(&past["foot"]).distance(point(&past["center"])) <= number(&past["radius"]));

    let slope = triangle(&tried("perpendicular-foot", "")["triangle"]);
    let past = tried("edge-feet", "past-end");
    assert!(past["candidates"].as_array().unwrap().iter().any(|foot| !foot.is_null()));
    assert_eq!(
        classic::repaired::touch(slope, point(&past["center"]), number(&past["radius"]), &mut ()),
        None
    );

    let empty = tried("endpoint-order", "!");
    assert_eq!(
        (&empty["low"], &empty["high"]),
        (&json!([0.0, 0.0, 30.0]), &json!([40.0, 0.0, 0.0]))
    );
    assert_eq!(empty["inequalities"], json!([true, true, false]));
    let sorted = after("endpoint-order", "!", json!({ "order": "per-axis" }));
    assert_eq!(sorted["inequalities"], json!([true, true, true]));

    for center in [[22, 0, 13], [34, 0, 7]] {
        assert_eq!(after("endpoint-order", "", json!({ "center": center }))["broken"], true);
    }

    let two = tried("clamp", "two-edges");
    let gaps = ["classic", "repaired"].map(|key| point(&two[key]).distance(point(&two["center"])));
    assert_eq!(gaps.map(|gap| (gap * 1000.0).round()), [10_000.0, 5000.0]);
}

#[test]
fn push_out() {
    let short_by = |response| {
        let walk = after("cancel-or-slide", "", json!({ "response": response }));
        point(&walk["target"]).x - point(&walk["end"]).x
    };
    assert!(short_by("cancel") > 2.0 && short_by("slide").abs() < 1e-3);

    // JSON has no NaN.
    assert_eq!(tried("push-out", "on-surface")["pushed"], json!([null, null, null]));
    assert_eq!(after("push-out", "on-surface", json!({ "method": "repaired" }))["pushed"][1], 2.5);
    assert_eq!(tried("push-out", "through")["pushed"][1], 0.5);

    for part in ["face", "edge", "corner"] {
        assert_eq!(tried("seven-regions", part)["feature"], part);
    }
    let bump = tried("ghost-bump", "!");
    assert_eq!([&bump["classic"], &bump["repaired"]].map(|end| point(end).x.round()), [6.0, 3.0]);
}

#[test]
fn substep_spheres() {
    let ends = ["slow", "faster", "fast"].map(|speed| point(&tried("tunnelling", speed)["end"]).x);
    assert_eq!(ends.map(f32::round), [-10.0, 10.0, 24.0]);

    for preset in ["", "level", "dive"] {
        let row = tried("substep-spheres", preset);
        assert!(point(&row["end"]).y > point(&row["target"]).y + 5.0, "{preset}");
    }

    let cost = after("substep-cost", "", json!({ "target": [45, 0, 0], "radius": 2 }));
    assert_eq!((number(&cost["count"]), number(&cost["tests"])), (23.0, 230.0));

    let halved = after("through-the-floor", "!", json!({ "spacing": "half" }));
    assert_eq!((&halved["broken"], point(&halved["end"]).y), (&json!(false), 10.0));
    let wedged = after("substep-wedge", "", json!({ "target": [59.5, 10, 0] }));
    assert_eq!((&wedged["stuck"], &wedged["broken"]), (&json!(true), &json!(false)));
    let sealed = tried("substep-wedge", "through-roof");
    assert!(sealed["broken"] == true && point(&sealed["end"]).y > 15.0);
}

#[test]
fn the_later_lessons() {
    let cost = after("tree-cost", "", json!({ "size": [5, 0, 0] }));
    let ratio = number(&cost["tuned"][0]) / number(&cost["tree"][0]);
    assert!((0.2..0.3).contains(&ratio), "{cost}");
    assert_eq!(number(&tried("box-tree", "everything")["tests"]), 127.0);
    let touched = |shape| number(&tried("sliding", shape)["contacts"]);
    assert_eq!(["wall", "crease", "corner", "wedge", "seam"].map(touched), [1., 2., 3., 2., 1.]);
    assert_eq!(number(&tried("dent-twice", "four")["dents"]), 4.0);
}

// Each test file uses its own part of this.
#![allow(dead_code)]

use plumbline_figures::{Figure, Given, PARTS, Session};
use serde_json::Value;

pub fn figures() -> impl Iterator<Item = &'static Figure> {
    PARTS.iter().flat_map(|part| part.figures())
}

pub fn open(name: &str) -> Session {
    Session::new(figures().find(|figure| figure.name == name).expect(name), Vec::new())
}

pub fn state(session: &Session) -> Value {
    serde_json::to_value(session.state()).unwrap()
}

pub fn given(json: &Value) -> Given {
    match json {
        Value::String(text) => Given::Text(text.clone()),
        Value::Number(number) => Given::Number(number.as_f64().unwrap() as f32),
        list => serde_json::from_value(list.clone()).map_or(Given::Other, Given::Numbers),
    }
}

pub fn changes(inputs: &Value) -> Vec<(String, Given)> {
    inputs.as_object().unwrap().iter().map(|(name, json)| (name.clone(), given(json))).collect()
}

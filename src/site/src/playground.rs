//! What the playground's template takes.

use crate::words::{Phrases, flatten};
use crate::{read_toml, script_json};
use anyhow::{Context, Result};
use minijinja::context;
use minijinja::value::{Serde, Value};

pub fn values(language: &str) -> Result<Value> {
    let panel = read_toml("pages/playground.toml")?;
    let say = read_toml(&format!("pages/{language}/playground.toml"))?;
    let mut messages = Phrases::new();
    let table = say.get("messages").context("playground.toml has no [messages]")?;
    flatten("", table, &|text| Ok(text.to_owned()), &mut messages)?;

    let slider = |s: &::playground::Slider| context! { name => s.name, least => s.least, most => s.most, step => s.step };
    Ok(context! {
            title => say["title"].as_str(),
    summary => say["summary"].as_str(),
    panel => Serde(panel),
            say => Serde(&say),
            sliders => ::playground::SLIDERS.iter().map(slider).collect::<Vec<_>>(),
            notices => script_json(&messages)?,
        })
}

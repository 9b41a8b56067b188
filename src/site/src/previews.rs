//! The picture that stands for a page when its link is shared: its first figure.

use crate::assets::Site;
use crate::figure;
use crate::tools::{Cache, run_tool};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;

/// Returns the name in `assets/` of each figure's picture.
pub fn add(
    site: &mut Site,
    cache: &Cache,
    figures: BTreeSet<&str>,
) -> Result<BTreeMap<String, String>> {
    let mut stills = BTreeMap::new();
    for name in figures {
        let (picture, _) = figures::Session::new(figure::find(name)?.1, Vec::new()).show();
        stills.insert(name, scene::svg(&picture));
    }
    let (script, json) = ("www/tools/previews.ts", serde_json::to_vec(&stills)?);
    let folder = cache.folder(
        "previews",
        &[&json, &fs::read(script)?, &fs::read("www/css/inks.css")?],
        |folder| {
            fs::write(folder.join("stills.json"), &json)?;
            run_tool(script, &[&folder.to_string_lossy()])
        },
    )?;
    let added = |name: &str| {
        Ok((
            name.to_owned(),
            site.add_asset("preview", "png", fs::read(folder.join(format!("{name}.png")))?),
        ))
    };
    stills.into_keys().map(added).collect()
}

//! The site's fonts, cut down to the characters that it uses.

use crate::assets::Site;
use crate::tools::{Cache, esbuild, run};
use anyhow::Result;
use std::collections::BTreeSet;
use std::fs;

/// Adds the fonts, and points each `url(<face>.woff2)` of the style sheet at its file.
/// Returns the new sheet and the files' names.
pub fn add(
    site: &mut Site,
    cache: &Cache,
    mut css: String,
    text: &str,
) -> Result<(String, Vec<String>)> {
    // Running figures add numbers, and these with them.
    let always = (' '..='~').chain("−∞\u{a0}".chars());
    let characters: String =
        text.chars().chain(always).collect::<BTreeSet<_>>().into_iter().collect();

    let script = "www/tools/subset-fonts.ts";
    let folder = cache.folder("fonts", &[characters.as_bytes(), &fs::read(script)?], |folder| {
        let code = esbuild(&[script, "--format=esm"], &[])?;
        let arguments = ["--input-type=module", "-", &folder.display().to_string(), &characters];
        run("node", &arguments, &code).map(drop)
    })?;

    site.add("assets/font-licences.txt", fs::read(folder.join("licences.txt"))?);
    let mut names = Vec::new();
    for path in crate::files_under(&folder, "woff2")? {
        let face = path.file_stem().unwrap_or_default().to_string_lossy();
        let url = format!("url({face}.woff2)");
        if css.contains(&url) {
            let name = site.add_asset(&face, "woff2", fs::read(&path)?);
            css = css.replace(&url, &format!("url({name})"));
            names.push(name);
        }
    }
    Ok((css, names))
}

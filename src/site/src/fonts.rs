//! The site's fonts, cut down to the characters that it uses.

use crate::assets::Site;
use crate::tools::{Cache, run_tool};
use anyhow::Result;
use std::collections::BTreeSet;
use std::fs;

/// Characters from here on come from the reader's own fonts.
const CJK: char = '\u{2e80}';

/// Adds the fonts, and points each `url(<face>.woff2)` of the style sheet at its file.
/// Returns the new sheet and the files' names.
pub fn add<'a>(
    site: &mut Site,
    cache: &Cache,
    mut css: String,
    bodies: impl Iterator<Item = &'a str>,
) -> Result<(String, Vec<String>)> {
    // Running figures add numbers, and these with them. A browser draws `msqrt` with the radical.
    let always = (' '..='~').chain("−∞\u{a0}√".chars());
    let mut used: BTreeSet<char> = always.collect();
    let mut note = |text: &str| used.extend(text.chars().filter(|c| ('\u{80}'..CJK).contains(c)));
    bodies.for_each(&mut note);
    for extension in ["toml", "md", "html"] {
        for path in crate::files_under("pages".as_ref(), extension)? {
            note(&crate::read(path)?);
        }
    }
    let characters: String = used.into_iter().collect();

    let script = "www/tools/subset-fonts.ts";
    let folder = cache.folder("fonts", &[characters.as_bytes(), &fs::read(script)?], |folder| {
        run_tool(script, &[&folder.to_string_lossy(), &characters])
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

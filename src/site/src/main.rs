//! Builds `dist/` from `pages/`, `www/`, the listings in `src/` and the compiled wasm.
//! `build.sh` compiles the wasm and then runs this from the top of the project.

mod assets;
mod body;
mod bundles;
mod course;
mod figure;
mod fonts;
mod highlight;
mod language;
mod links;
mod listing;
mod markdown;
mod offline;
mod package;
mod pages;
mod playground;
mod previews;
mod search;
mod shrink;
mod tools;
mod wasm;
mod words;

use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

fn main() -> Result<()> {
    let target =
        std::env::args_os().nth(1).context("usage: plumbline-site <cargo's target dir>")?;
    let target = PathBuf::from(target);

    let mut site = assets::Site::default();
    let cache = tools::Cache::new()?;
    package::add(&mut site, &cache, &target)?;
    let bundles = bundles::Bundles::add(&mut site, &cache, &target)?;
    let languages = language::all()?;
    pages::build(&mut site, &cache, bundles, &languages)?;
    offline::add(&mut site, &languages)?;
    links::check(&site)?;

    // Nothing is written until all is well, so a failed build leaves the last good site.
    site.write(Path::new("dist"))
}

/// The text of a file, or an error that names it.
fn read(path: impl AsRef<Path>) -> Result<String> {
    let path = path.as_ref();
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

/// The files under a folder that have this extension, in a fixed order.
fn files_under(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        files.push(entry?.into_path());
    }
    files.retain(|path| path.extension().is_some_and(|found| found == extension));
    Ok(files)
}

fn read_toml(path: &str) -> Result<toml::Table> {
    read(path)?.parse().with_context(|| format!("in {path}"))
}

/// JSON that can stand inside a `<script>` element.
fn script_json(value: &impl serde::Serialize) -> Result<minijinja::Value> {
    Ok(minijinja::Value::from_safe_string(serde_json::to_string(value)?.replace("</", "<\\/")))
}

//! The service worker, with the list of what it keeps. Add it after all else.

use crate::assets::{Site, hash};
use crate::language::Language;
use crate::tools::esbuild;
use anyhow::Result;

pub fn add(site: &mut Site, languages: &[Language]) -> Result<()> {
    let paths = || site.files.keys().map(String::as_str);
    // Previews are for other sites, and the figures' own files are for pages that embed them.
    let needed = |path: &&str| {
        path.starts_with("assets/")
            && !["assets/preview.", "assets/figures."].iter().any(|start| path.starts_with(start))
    };
    let pages: Vec<&str> = paths().filter_map(|path| path.strip_suffix("index.html")).collect();
    let contents = serde_json::json!({
        "build": hash(&site.files.values().flat_map(|file| hash(file).into_bytes()).collect::<Vec<_>>()),
        "assets": paths().filter(needed).collect::<Vec<_>>(),
        "pages": pages,
        "folders": languages.iter().map(|language| &language.folder).collect::<Vec<_>>(),
    });
    let define = format!("--define:CONTENTS={contents}");
    site.add("offline.js", esbuild(&["www/offline/worker.ts", "--bundle", &define], &[])?);
    Ok(())
}

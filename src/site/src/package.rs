//! Assembles the npm package, `dist/pkg/`.

use crate::assets::Site;
use crate::shrink::shrink;
use crate::tools::{Cache, esbuild, run};
use crate::{files_under, read};
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;

const SOURCE: &str = "src/web/package";

/// The module that the crate with this library name compiled to.
pub fn module(cache: &Cache, target: &Path, name: &str) -> Result<Vec<u8>> {
    let path = target.join(format!("wasm32-unknown-unknown/library/{name}.wasm"));
    let compiled = fs::read(&path).with_context(|| format!("{} is not built", path.display()))?;
    let folder = cache.folder(name, &[&compiled, include_bytes!("shrink.rs")], |folder| {
        shrink(&compiled, &folder.join("small.wasm"))
    })?;
    Ok(fs::read(folder.join("small.wasm"))?)
}

fn script(name: &str) -> Result<String> {
    let entry = format!("{SOURCE}/js/{name}.ts");
    let options = [&entry, "--bundle", "--format=esm", "--external:./formats/formats.js"];
    // Minifying drops the comments that tell bundlers to leave the import for Node alone.
    let hinted = "import(/* @vite-ignore */ /* webpackIgnore: true */[";
    Ok(String::from_utf8(esbuild(&options, &[])?)?.replace("import([", hinted))
}

pub fn add(site: &mut Site, cache: &Cache, target: &Path) -> Result<()> {
    for (path, library) in [("plumbline", "package"), ("formats/formats", "formats")] {
        site.add(&format!("pkg/{path}.wasm"), module(cache, target, library)?);
        site.add(&format!("pkg/{path}.js"), script(path)?);
    }
    add_types(site, cache)?;

    let mut manifest: serde_json::Value =
        serde_json::from_str(&read(format!("{SOURCE}/manifest.json"))?)?;
    manifest["version"] = env!("CARGO_PKG_VERSION").into();
    site.add("pkg/package.json", format!("{manifest:#}\n"));
    site.add("pkg/README.md", read(format!("{SOURCE}/README.md"))?);
    for licence in ["LICENSE-MIT", "LICENSE-APACHE"] {
        site.add(&format!("pkg/{licence}"), read(licence)?);
    }
    Ok(())
}

/// Adds the declarations that `plumbline.d.ts` leads to.
fn add_types(site: &mut Site, cache: &Cache) -> Result<()> {
    let sources = files_under(&Path::new(SOURCE).join("js"), "ts")?;
    let text = sources.iter().map(read).collect::<Result<String>>()?;
    let folder = cache.folder("package-types", &[text.as_bytes()], |folder| {
        let options = ["--project", SOURCE, "--outDir", &folder.to_string_lossy()];
        run("node_modules/.bin/tsc", &options, &[]).map(drop)
    })?;

    let import = regex::Regex::new(r#"from "\./([\w-]+)\.js""#)?;
    let mut waiting = vec!["plumbline".to_owned()];
    while let Some(name) = waiting.pop() {
        let path = format!("pkg/{name}.d.ts");
        if !site.files.contains_key(&path) {
            let types = read(folder.join(format!("{name}.d.ts")))?;
            waiting.extend(import.captures_iter(&types).map(|found| found[1].to_owned()));
            site.add(&path, types);
        }
    }
    Ok(())
}

//! The site's files, held in memory until they are all made.

use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

#[derive(Default)]
pub struct Site {
    /// Contents, by path from the site's root.
    pub files: BTreeMap<String, Vec<u8>>,
}

pub fn hash(bytes: &[u8]) -> String {
    format!("{:010x}", seahash::hash(bytes) >> 24)
}

impl Site {
    pub fn add(&mut self, path: &str, contents: impl Into<Vec<u8>>) {
        self.files.insert(path.to_owned(), contents.into());
    }

    /// Adds a file to `assets/` and returns its name there, which changes with its contents.
    pub fn add_asset(
        &mut self,
        stem: &str,
        extension: &str,
        contents: impl Into<Vec<u8>>,
    ) -> String {
        let contents = contents.into();
        let name = format!("{stem}.{}.{extension}", hash(&contents));
        self.add(&format!("assets/{name}"), contents);
        name
    }

    /// The same, for a folder of files.
    pub fn add_folder(&mut self, stem: &str, files: Vec<(String, String)>) -> String {
        let hashes: String = files.iter().map(|(_, text)| hash(text.as_bytes())).collect();
        let name = format!("{stem}.{}", hash(hashes.as_bytes()));
        for (path, text) in files {
            self.add(&format!("assets/{name}/{path}"), text);
        }
        name
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        if folder.exists() {
            fs::remove_dir_all(folder)
                .with_context(|| format!("cannot clear {}", folder.display()))?;
        }
        for (path, contents) in &self.files {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(&path, contents)
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }
}

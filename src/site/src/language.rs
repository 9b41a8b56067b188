//! The site's languages. Each is a folder of `pages/` with the same files as the English one.

use crate::assets::hash;
use crate::words::{Phrases, flatten};
use crate::{files_under, read, read_toml};
use anyhow::{Context, Result, ensure};
use regex::Regex;
use serde::Serialize;
use std::collections::BTreeSet;
use std::path::Path;

pub const ORIGINAL: &str = "en";

#[derive(Serialize)]
pub struct Language {
    pub code: String,
    /// From the site's root. It is empty for English, and otherwise ends in a slash.
    pub folder: String,
    /// Its `site.toml`.
    pub words: toml::Table,
}

/// English first. A translation that lacks anything is an error, and an outdated one is a warning.
pub fn all() -> Result<Vec<Language>> {
    let mut codes = vec![ORIGINAL.to_owned()];
    for entry in walkdir::WalkDir::new("pages").min_depth(1).max_depth(1).sort_by_file_name() {
        let entry = entry?;
        if entry.file_name() != ORIGINAL && entry.path().join("site.toml").exists() {
            codes.push(entry.file_name().to_string_lossy().into());
            for warning in compare(&Path::new("pages").join(ORIGINAL), entry.path())? {
                eprintln!("warning: {warning}");
            }
        }
    }
    let language = |code: String| {
        let folder = if code == ORIGINAL { String::new() } else { format!("{code}/") };
        Ok(Language { words: read_toml(&format!("pages/{code}/site.toml"))?, folder, code })
    };
    codes.into_iter().map(language).collect()
}

/// Returns a warning for each file whose English has changed since `sources.toml` noted it.
fn compare(english: &Path, translation: &Path) -> Result<Vec<String>> {
    let record = translation.join("sources.toml");
    let sources: toml::Table =
        read(&record).unwrap_or_default().parse().context("in sources.toml")?;
    let mut warnings = Vec::new();
    for path in [files_under(english, "md")?, files_under(english, "toml")?].concat() {
        let (name, original) = (path.strip_prefix(english)?.display().to_string(), read(&path)?);
        let own = translation.join(&name);
        let is_toml = name.ends_with(".toml");
        let (wanted, found) = (
            skeleton(&original, is_toml)?,
            skeleton(&read(&own)?, is_toml).with_context(|| format!("in {}", own.display()))?,
        );
        let missing: Vec<_> = wanted.difference(&found).collect();
        ensure!(missing.is_empty(), "{} lacks {missing:?}", own.display());
        let extra: Vec<_> = found.difference(&wanted).collect();
        ensure!(extra.is_empty(), "{} has {extra:?}, and the English does not", own.display());

        let now = hash(original.as_bytes());
        if sources.get(&name).and_then(toml::Value::as_str) != Some(&now) {
            let (own, record) = (own.display(), record.display());
            warnings.push(format!("the English of {own} has changed. Update it, and then set \"{name}\" = \"{now}\" in {record}"));
        }
    }
    Ok(warnings)
}

/// What every language must have alike: keys and their placeholders, or headings and figures.
fn skeleton(text: &str, is_toml: bool) -> Result<BTreeSet<String>> {
    if !is_toml {
        let part = |line: &str| {
            line.starts_with("::")
                .then(|| line.to_owned())
                .or(line.starts_with("## ").then(|| "a heading".to_owned()))
        };
        return Ok(text
            .lines()
            .filter_map(part)
            .zip(1..)
            .map(|(part, place)| format!("{part}, as part {place}"))
            .collect());
    }
    let (mut phrases, placeholder) = (Phrases::new(), Regex::new(r"\{\w+\}")?);
    flatten("", &text.parse::<toml::Table>()?.into(), &|text| Ok(text.to_owned()), &mut phrases)?;
    let filled = phrases.iter().flat_map(|(key, text)| {
        placeholder.find_iter(text).map(move |found| format!("{} in {key}", found.as_str()))
    });
    Ok(filled.chain(phrases.keys().cloned()).collect())
}

#[test]
fn a_missing_string_fails_and_a_changed_original_is_flagged() {
    let folder = std::env::temp_dir().join(format!("plumbline-languages-{}", std::process::id()));
    let check = |english: &str, translated: &str| {
        let sources = format!("\"a.toml\" = \"{}\"", hash(b"hello = 'Hello {0}'"));
        for (path, text) in
            [("en/a.toml", english), ("xx/a.toml", translated), ("xx/sources.toml", &sources)]
        {
            std::fs::create_dir_all(folder.join(&path[..2])).unwrap();
            std::fs::write(folder.join(path), text).unwrap();
        }
        compare(&folder.join("en"), &folder.join("xx")).map_err(|error| error.to_string())
    };
    assert_eq!(check("hello = 'Hello {0}'", "hello = '{0}!'"), Ok(vec![]));
    assert!(
        check("hello = 'Hi {0}'", "hello = '{0}!'").unwrap()[0].contains("xx/a.toml has changed")
    );
    assert!(check("hello = 'Hello {0}'", "hello = '!'").unwrap_err().contains("{0} in hello"));
    assert!(
        check("hello = 'Hello {0}'\nbye = ''", "hello = '{0}'")
            .unwrap_err()
            .contains("lacks [\"bye\"]")
    );
    std::fs::remove_dir_all(folder).unwrap();
}

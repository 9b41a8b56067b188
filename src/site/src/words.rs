//! The words of figures, read from `pages/<language>/figures/`.

use crate::markdown::Markdown;
use anyhow::{Context, Result, bail, ensure};
use figures::Figure;
use std::collections::BTreeMap;
use std::path::Path;

/// HTML, by dotted key.
pub type Phrases = BTreeMap<String, String>;

/// Every top-level table of every file: `common`, `step`, and one for each figure.
pub struct Words(BTreeMap<String, Phrases>);

impl Words {
    pub fn read(folder: &Path, markdown: &Markdown) -> Result<Self> {
        let mut tables = BTreeMap::new();
        for path in crate::files_under(folder, "toml")? {
            let place = || format!("in {}", path.display());
            for (name, value) in crate::read(&path)?.parse::<toml::Table>().with_context(place)? {
                let mut phrases = Phrases::new();
                flatten("", &value, &|text| markdown.phrase(text), &mut phrases)
                    .with_context(place)?;
                ensure!(
                    tables.insert(name.clone(), phrases).is_none(),
                    "two tables are named {name}"
                );
            }
        }
        Ok(Self(tables))
    }

    /// The common words, those of the figure's steps, and its own, which take precedence.
    pub fn of(&self, figure: &Figure) -> Result<Phrases> {
        let table = |name: &str| self.0.get(name).with_context(|| format!("no words for [{name}]"));
        let listed = |key: &str| figure.listings.iter().any(|l| key.starts_with(&format!("{l}.")));
        let steps = table("step")?.iter().filter(|(key, _)| listed(key));
        let all = table("common")?.iter().chain(steps).chain(table(figure.name)?);
        Ok(all.map(|(key, html)| (key.clone(), html.clone())).collect())
    }
}

/// Gives each string of nested tables a dotted key, after `convert` has had it.
pub fn flatten(
    key: &str,
    value: &toml::Value,
    convert: &dyn Fn(&str) -> Result<String>,
    phrases: &mut Phrases,
) -> Result<()> {
    match value {
        toml::Value::String(text) => {
            phrases.insert(key.to_owned(), convert(text)?);
        }
        toml::Value::Table(table) => {
            for (name, value) in table {
                let key = if key.is_empty() { name.clone() } else { format!("{key}.{name}") };
                flatten(&key, value, convert, phrases)?;
            }
        }
        _ => bail!("{key} is not text"),
    }
    Ok(())
}

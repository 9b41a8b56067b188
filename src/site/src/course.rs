//! The lessons and their order.

use crate::read;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::path::Path;

#[derive(Deserialize)]
struct Outline {
    part: Vec<OutlinePart>,
}

#[derive(Deserialize)]
struct OutlinePart {
    name: String,
    lessons: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Heading {
    title: String,
    summary: String,
}

#[derive(Serialize)]
pub struct Lesson {
    pub slug: String,
    pub part: String,
    /// Its place in the course, from 1.
    pub number: usize,
    pub title: String,
    pub summary: String,
    #[serde(skip)]
    pub source: String,
    #[serde(skip)]
    pub markdown: String,
}

/// Reads `course.toml` and each lesson that it names.
pub fn lessons(pages: &Path, language: &str) -> Result<Vec<Lesson>> {
    let outline: Outline =
        toml::from_str(&read(pages.join("course.toml"))?).context("in course.toml")?;
    let mut lessons = Vec::new();
    for part in outline.part {
        for slug in part.lessons {
            let path = pages.join(format!("{language}/lessons/{slug}.md"));
            let (text, source) = (read(&path)?, path.display().to_string());
            let (heading, markdown) = (text.strip_prefix("+++\n"))
                .and_then(|rest| rest.split_once("\n+++\n"))
                .with_context(|| format!("{source} must start with a title and summary in +++"))?;
            let Heading { title, summary } =
                toml::from_str(heading).with_context(|| format!("in {source}"))?;
            let (part, number, markdown) = (part.name.clone(), lessons.len() + 1, markdown.into());
            lessons.push(Lesson { slug, part, number, title, summary, source, markdown });
        }
    }
    Ok(lessons)
}

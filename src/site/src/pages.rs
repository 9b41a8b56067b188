//! Puts the pages together.

use crate::assets::Site;
use crate::bundles::{Bundles, style};
use crate::figure::{self, Workshop};
use crate::tools::Cache;
use crate::{course, fonts, playground, read};
use anyhow::{Context, Result, bail};
use figures::PARTS;
use minijinja::value::{Serde, Value};
use minijinja::{Environment, UndefinedBehavior, context};
use std::collections::BTreeSet;
use std::path::Path;

const LANGUAGE: &str = "en";

/// A page before its shell is put round it.
struct Page {
    path: String,
    template: &'static str,
    /// The way back up to the site's root.
    root: &'static str,
    body: String,
    /// The parts whose figures it shows.
    parts: BTreeSet<&'static str>,
    extra: Value,
}

struct Builder {
    templates: Environment<'static>,
    workshop: Workshop,
    figure_css: String,
}

pub fn build(site: &mut Site, cache: &Cache, mut bundles: Bundles) -> Result<()> {
    let builder = Builder {
        templates: templates()?,
        workshop: Workshop::new(Path::new(""), LANGUAGE)?,
        figure_css: bundles.files["figure-css"].clone(),
    };
    for figure in PARTS.iter().flat_map(|part| part.figures()) {
        site.add(&format!("figures/{}.txt", figure.name), builder.figure(figure.name)?);
    }

    let lessons = course::lessons(Path::new("pages"), LANGUAGE)?;
    let (path, extra) = ("playground/index.html".into(), playground::values(LANGUAGE)?);
    let (body, parts) = Default::default();
    let mut pages = vec![
        builder.front_page()?,
        Page { path, template: "playground.html", root: "../", body, parts, extra },
    ];
    for (index, lesson) in lessons.iter().enumerate() {
        let (body, parts) = builder
            .body(&lesson.markdown, "../../")
            .with_context(|| format!("in {}", lesson.source))?;
        let (previous, next) = (index.checked_sub(1).map(|i| &lessons[i]), lessons.get(index + 1));
        let extra =
            context! { lesson => Serde(lesson), previous => Serde(previous), next => Serde(next) };
        let path = format!("lessons/{}/index.html", lesson.slug);
        pages.push(Page { path, template: "lesson.html", root: "../../", body, parts, extra });
    }

    let words_path = format!("pages/{LANGUAGE}/site.toml");
    let words_text = read(&words_path)?;
    let words: toml::Table = words_text.parse().with_context(|| format!("in {words_path}"))?;
    let mut text: String = pages.iter().map(|page| page.body.as_str()).collect();
    text += &(serde_json::to_string(&lessons)?
        + &words_text
        + &read(format!("pages/{LANGUAGE}/playground.toml"))?
        + "÷×–");
    let (css, fonts) = fonts::add(site, cache, String::from_utf8(style("site")?)?, &text)?;
    bundles.files.insert("site", site.add_asset("site", "css", css));

    for Page { path, template, root, body, parts, extra } in pages {
        let html = builder.templates.get_template(template)?.render(context! {
            root => Value::from_safe_string(root.to_owned()),
            home => Value::from_safe_string(root.to_owned()),
language => LANGUAGE,
            words => Serde(&words),
            lessons => Serde(&lessons),
            body => Value::from_safe_string(body),
            modules => Serde(parts.iter().map(|part| &bundles.modules[part]).collect::<Vec<_>>()),
            assets => Serde(serde_json::json!({
                "files": bundles.files, "fonts": fonts,
            })),
            ..extra
        });
        site.add(&path, html.with_context(|| format!("in {path}"))?);
    }
    Ok(())
}

fn templates() -> Result<Environment<'static>> {
    let mut templates = Environment::new();
    templates.set_loader(minijinja::path_loader("pages/templates"));
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    let tags = regex::Regex::new("<[^>]*>")?;
    // For attributes: a phrase without its markup. Its text is already escaped, but for quotes.
    templates.add_filter("plain", move |html: String| {
        Value::from_safe_string(tags.replace_all(&html, "").replace('"', "&quot;"))
    });
    Ok(templates)
}

impl Builder {
    fn figure(&self, name: &str) -> Result<String> {
        self.workshop.markup(name, &self.templates).with_context(|| format!("in the figure {name}"))
    }

    fn front_page(&self) -> Result<Page> {
        let source = format!("pages/{LANGUAGE}/front.md");
        let text = read(&source)?;
        let (hero, about) =
            text.split_once("\n---\n").with_context(|| format!("{source} needs a ---"))?;
        let (hero, mut parts) = self.body(hero, "").with_context(|| format!("in {source}"))?;
        let (about, more) = self.body(about, "").with_context(|| format!("in {source}"))?;
        parts.extend(more);
        let extra = context! { hero => Value::from_safe_string(hero) };
        Ok(Page {
            path: "index.html".into(),
            template: "front.html",
            root: "",
            body: about,
            parts,
            extra,
        })
    }

    /// Markdown as HTML, and the parts of the figures in it.
    fn body(&self, markdown: &str, root: &str) -> Result<(String, BTreeSet<&'static str>)> {
        let mut parts = BTreeSet::new();
        let html = self.workshop.markdown.page(markdown, |kind, name| {
            let (template, values) = match kind {
                "figure" => {
                    let (part, figure) = figure::find(name)?;
                    parts.insert(part);
                    let markup = Value::from_safe_string(self.figure(name)?);
                    let css = Value::from_safe_string(format!("{root}assets/{}", self.figure_css));
                    (
                        "element.html",
                        context! { name, markup, css, wide => !figure.listings.is_empty() },
                    )
                }
                "listing" => {
                    ("standalone.html", context! { listing => self.workshop.listing(name)? })
                }
                _ => bail!("::{kind} is neither ::figure nor ::listing"),
            };
            Ok(self.templates.get_template(template)?.render(values)?)
        })?;
        Ok((html, parts))
    }
}

//! The index that the search page reads: the plain text of each section.

use crate::course::Article;
use crate::markdown::anchors;
use pulldown_cmark::{Event, Options, Parser, TagEnd};
use serde::Serialize;

#[derive(Serialize)]
pub struct Section {
    /// From the language's front page.
    link: String,
    page: String,
    heading: String,
    text: String,
}

pub fn sections(article: &Article) -> Vec<Section> {
    let anchors = anchors(&article.text.english);
    let section = |(i, markdown): (usize, &str)| {
        let (heading, rest) = if i == 0 {
            ("", markdown)
        } else {
            markdown.split_once('\n').unwrap_or((markdown, ""))
        };
        let anchor =
            i.checked_sub(1).and_then(|i| anchors.get(i)).map(|anchor| format!("#{anchor}"));
        let lead = if i == 0 { format!("{} ", article.summary) } else { String::new() };
        Section {
            link: article.path.clone() + &anchor.unwrap_or_default(),
            page: article.title.clone(),
            heading: plain(heading),
            text: lead + &plain(rest),
        }
    };
    article.text.own.split("\n## ").enumerate().map(section).collect()
}

fn plain(markdown: &str) -> String {
    let mut text = String::new();
    for event in Parser::new_ext(markdown, Options::ENABLE_MATH | Options::ENABLE_TABLES) {
        match event {
            Event::Text(words) if words.starts_with("::") => {}
            Event::Text(words) | Event::Code(words) => text += &words,
            Event::InlineMath(latex) if !latex.contains('\\') => text += &latex.replace('_', ""),
            Event::InlineMath(_) => text.push('…'),
            Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::TableCell) => text.push(' '),
            _ => {}
        }
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

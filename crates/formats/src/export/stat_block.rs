//! Headings and lists only, since Discord has no tables.

use destiny::view::SheetView;
use fabula::view::StatBlock;
use table::chat::Gauge;

use crate::escape::{inline, lines};

pub fn fabula(block: &StatBlock) -> String {
    let mut page = title(&block.name);
    for section in &block.sections {
        page += &heading(&section.title);
        page.extend(section.lines.iter().map(|line| item(&line.name, &line.detail, &line.text)));
    }
    page
}

pub fn destiny(sheet: &SheetView, gauges: &[Gauge]) -> String {
    let mut page = format!("{}\n{}\n\n", title(&sheet.character.name), inline(&sheet.character.summary));
    page.extend(gauges.iter().map(|Gauge { name, now, max }| item(name, &format!("{now} / {max}"), "")));
    for section in &sheet.sections {
        page += &heading(&section.title);
        page.extend(section.facts.iter().map(|fact| item(&fact.name, fact.detail.as_deref().unwrap_or_default(), "")));
    }
    page.extend(sheet.notes.iter().map(|notes| format!("\n{}\n", lines(notes, ""))));
    page
}

fn title(name: &str) -> String {
    format!("# {}\n", inline(name))
}

fn heading(title: &str) -> String {
    format!("\n## {}\n\n", inline(title))
}

fn item(name: &str, detail: &str, text: &str) -> String {
    let first = format!("- **{}** {}", inline(name), inline(detail));
    match text.trim() {
        "" => format!("{}\n", first.trim_end()),
        text => format!("{}  \n  {}\n", first.trim_end(), lines(text, "  ")),
    }
}

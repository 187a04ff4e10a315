use dice::Seeded;
use dice::notation::Line;
use fabula::Fabula;
use table::chat::{Chat, JudgedRoll, Palette, fill};
use table::{Card, Id, Inquiry, Lang, LineInquiry, Message, Phrasebook, Refusal};

use crate::book;

pub fn dice(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let rolled = Line::parse(&text).and_then(|line| line.map(|line| line.roll(&mut Seeded::new(1))).transpose());
    match rolled {
        Ok(rolls) => {
            let told: Vec<_> = rolls.into_iter().flatten().map(JudgedRoll::at::<destiny::Destiny>).collect();
            book().show(&JudgedRoll::onto(Card::new(Message::plain("")), &told)).expect("a roll can be shown");
        }
        Err(mistake) => drop(book().say(&Refusal::from(mistake).reason)),
    }
}

pub fn odds(bytes: &[u8]) {
    let inquiry = LineInquiry { text: String::from_utf8_lossy(bytes).into() };
    drop(inquiry.odds(book()).map_err(|problem| book().say(&problem)));
}

/// The first line names a figure, and the rest is said with it.
pub fn palette(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (name, said) = text.split_once('\n').unwrap_or(("", &text));
    let mut palette = Palette::default();
    palette.gauge("HP", i32::MIN, i32::MAX);
    palette.figure(name, 8);
    palette.line("2D6", name);
    assert!(!palette.lines[0].contains(['\n', '{', '｛']), "a name has added a line or a reference");

    let books = Lang::ALL.map(|lang| locale::Catalog::of(lang) as _);
    let command = fill(said, &[palette]).and_then(|filled| Fabula::read_chat(Some(Id(1)), &filled, &books));
    drop(command.map_err(|refusal| book().say(&refusal.reason)));
}

//! What the rules need while one command is played: its sender, waivers, questions, dice and the journal.

use serde::{Deserialize, Serialize};
use table::{Card, Context, Id, Message, Refusal, Seat, Waiver, msg};

use super::Need;
use crate::basics::limits;
use crate::character::{Character, Exposure, shown_dice};

/// Why a command stopped short.
pub enum Halt {
    Refused(Refusal),
    /// The command waits for an answer, and is then played again from the start. So a rule must ask before it changes
    /// anything.
    Asks(Need),
}

pub type Done<T = ()> = Result<T, Halt>;

impl From<Refusal> for Halt {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// What a command has been allowed so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Permissions {
    /// Whether the consent or the GM's judgement that it needs has been given.
    pub granted: bool,
    /// The reasons that the GM set aside before the command had to wait.
    pub waived: Waiver,
}

pub struct PlayContext<'a, 'cx> {
    pub seat: &'a Seat,
    pub cx: &'a mut Context<'cx>,
    pub permissions: Permissions,
    /// The answer to [`Need::Faces`].
    pub typed: Option<&'a str>,
}

/// Dice that were rolled to be added up.
pub struct Sum {
    pub total: u16,
    faces: Vec<u8>,
    sides: u8,
    by_hand: bool,
}

impl<'a, 'cx> PlayContext<'a, 'cx> {
    pub fn new(seat: &'a Seat, cx: &'a mut Context<'cx>) -> Self {
        Self { seat, cx, permissions: Permissions::default(), typed: None }
    }

    /// Applies a rule, unless the GM waives it now or did so before the command had to wait.
    pub fn enforce(&mut self, verdict: Result<(), Refusal>) -> Result<(), Refusal> {
        let Err(refusal) = verdict else { return Ok(()) };
        let fresh: Vec<_> = refusal.objections().iter().filter(|it| !self.permissions.waived.covers(it)).collect();
        self.cx.enforce(Refusal::all(fresh.iter().map(|&objection| Err(objection.clone().into()))))?;
        let keys = fresh.iter().filter_map(|objection| objection.waiver_key());
        match &mut self.permissions.waived {
            Waiver::Reasons(reasons) => reasons.extend(keys),
            waived @ Waiver::All(false) => *waived = Waiver::Reasons(keys.collect()),
            Waiver::All(true) => {}
        }
        Ok(())
    }

    /// Asks a character to agree, unless the sender speaks for them.
    pub fn consent(&mut self, of: Id) -> Done {
        self.permissions.granted |= self.seat.controls(of);
        if self.permissions.granted { Ok(()) } else { Err(Halt::Asks(Need::Consent(of))) }
    }

    /// Asks the GM for a judgement that the rules leave to people.
    pub fn judgement(&mut self, question: Message) -> Done {
        self.permissions.granted |= self.seat.is_gm();
        if self.permissions.granted { Ok(()) } else { Err(Halt::Asks(Need::Judgement(question))) }
    }

    /// Rolls dice that do not explode, or asks for the faces of real ones.
    pub fn sum(&mut self, roller: &Character, purpose: &'static str, count: usize, sides: u8) -> Done<Sum> {
        limits::valid(count <= limits::DICE_AT_ONCE, || msg!("df-too-many", max = limits::DICE_AT_ONCE))?;
        if roller.real_dice && self.typed.is_none() {
            return Err(Halt::Asks(Need::Faces { roller: roller.id, count, sides }));
        }
        let typed = self.typed.unwrap_or("");
        let faces: Vec<_> = self.throw(roller.id, purpose, sides, typed, |die| (0..count).map(|_| die()).collect())?;
        let total = faces.iter().copied().map(u16::from).sum();
        Ok(Sum { total, faces, sides, by_hand: has_faces(typed) })
    }

    /// Hands `read` one die at a time: the `typed` faces, or the table's dice if none were typed.
    /// A ten-sided die shows a digit from 0 to 9.
    pub fn throw<T>(
        &mut self,
        roller: Id,
        purpose: &'static str,
        sides: u8,
        typed: &str,
        read: impl FnOnce(&mut dyn FnMut() -> Result<u8, Refusal>) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        if !has_faces(typed) {
            return read(&mut || Ok((self.cx.roll(roller, purpose, sides.into()) % 10) as u8));
        }
        let mut faces = faces(typed, sides)?.into_iter();
        let result = read(&mut || faces.next().ok_or_else(|| Refusal::invalid(msg!("df-too-few-faces"))))?;
        limits::valid(faces.next().is_none(), || msg!("df-too-many-faces"))?;
        self.cx.rolled_by_hand();
        Ok(result)
    }

    /// An id for something on a character's sheet. The GM's characters use secret ones, which leave no gaps.
    pub fn id_for(&mut self, owner: &Character) -> Id {
        if owner.is_player() { self.cx.new_id() } else { self.cx.new_secret_id() }
    }

    pub fn announce(&mut self, card: Card) {
        self.cx.write(|| card.public());
    }

    /// Writes an entry that everyone reads. The `numbers` are added only for those who may read this character's.
    pub fn tell(&mut self, about: &Character, seen: Card, numbers: impl IntoIterator<Item = Message>) {
        self.tell_in_two_forms(about, seen.clone().working(numbers), seen);
    }

    /// Writes `whole` for those who may read this character's numbers, and `seen` for the others who can see them.
    pub fn tell_in_two_forms(&mut self, about: &Character, whole: Card, seen: Card) {
        self.cx.write(|| match about.exposure {
            Exposure::Open => whole.public(),
            Exposure::Veiled => whole.with_public_version(seen),
            Exposure::Hidden => whole.secret(),
        });
    }

    /// Writes an entry that players read only if this character's numbers are open.
    pub fn tell_if_open(&mut self, about: &Character, card: Card) {
        self.cx.write(|| if about.exposure == Exposure::Open { card.public() } else { card.secret() });
    }

    /// The card for a change that someone made by hand. The GM's is shown as a ruling.
    pub fn by_hand(&self, headline: Message) -> Card {
        if self.seat.is_gm() { Card::ruling(headline) } else { Card::new(headline) }
    }
}

impl Sum {
    /// The card with these dice on it.
    pub fn on(&self, card: Card) -> Card {
        let card = card.dice(shown_dice(self.sides, self.faces.iter().copied()));
        card.total(msg!("df-equals", total = self.total)).working(self.by_hand.then(|| msg!("df-real-dice")))
    }
}

pub fn has_faces(faces: &str) -> bool {
    !faces.trim().is_empty()
}

/// Every face is one digit, so separators are optional. Chinese and Japanese keyboards type full-width digits.
fn faces(typed: &str, sides: u8) -> Result<Vec<u8>, Refusal> {
    let range = if sides == 10 { 0..=9 } else { 1..=sides };
    let face = |symbol: char| {
        let digit = ['0', '０'].into_iter().find_map(|zero| (zero..).take(10).position(|digit| digit == symbol));
        let face = digit.map(|digit| digit as u8).filter(|face| range.contains(face));
        let (min, max) = (*range.start(), *range.end());
        face.ok_or_else(|| Refusal::invalid(msg!("df-not-a-face", text = symbol.to_string(), min = min, max = max)))
    };
    limits::valid(typed.len() <= limits::NOTES, || msg!("df-too-many-faces"))?;
    typed.chars().filter(|symbol| !symbol.is_whitespace() && !",、，+＋".contains(*symbol)).map(face).collect()
}

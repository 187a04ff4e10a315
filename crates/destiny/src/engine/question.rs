//! Commands that wait for someone's answer. Nothing is paid or rolled until it is given.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};
use table::{Card, Id, Library, Message, Refusal, Seat, msg};

use super::{Command, Done, Permissions, PlayContext, State};
use crate::basics::limits;
use crate::purchase::Purchase;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub prompt: Id,
    pub from: Id,
    pub need: Need,
    pub command: Command,
    sent_by_gm: bool,
    #[serde(rename = "leave")]
    permissions: Permissions,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Need {
    Consent(Id),
    Judgement(Message),
    Faces { roller: Id, count: usize, sides: u8 },
}

impl Need {
    /// The character who answers, unless only the GM can.
    pub(crate) fn asks(&self) -> Option<Id> {
        match *self {
            Self::Consent(who) | Self::Faces { roller: who, .. } => Some(who),
            Self::Judgement(_) => None,
        }
    }

    pub(crate) fn is_for(&self, seat: &Seat) -> bool {
        self.asks().map_or(seat.is_gm(), |who| seat.controls(who))
    }
}

impl Question {
    pub(crate) fn involves(&self, who: Id) -> bool {
        self.from == who || self.need.asks() == Some(who) || self.command.subject() == Some(who)
    }
}

impl State {
    pub(crate) fn question(&self, prompt: Id) -> Result<&Question, Refusal> {
        self.questions.iter().find(|question| question.prompt == prompt).ok_or_else(Refusal::stale)
    }

    pub(crate) fn ask(&mut self, need: Need, command: &Command, play: &mut PlayContext) -> Result<(), Refusal> {
        let asker = self.character(limits::found(command.actor())?)?;
        limits::valid(self.questions.iter().all(|open| open.command != *command), || msg!("df-already-asked"))?;
        limits::listed(self.questions.iter().filter(|open| open.from == asker.id).count() + 1)?;
        let (prompt, from, command) = (play.id_for(asker), asker.id, command.clone());
        let (sent_by_gm, permissions) = (play.seat.is_gm(), play.permissions.clone());
        self.questions.push(Question { prompt, from, need, command, sent_by_gm, permissions });
        Ok(())
    }

    /// Whoever asked may also answer no, which takes the question back.
    pub(crate) fn answer(&mut self, prompt: Id, yes: bool, play: &mut PlayContext) -> Done {
        let question = self.question(prompt)?.clone();
        let is_asked = question.need.is_for(play.seat);
        if !is_asked && (yes || !play.seat.controls(question.from)) {
            return Err(Refusal::forbidden(msg!("df-not-your-question")).into());
        }
        let (asker, what) = (self.character(question.from)?, self.label(&question.command));
        let asked = self.asked(&question.need)?;
        let headline = match (yes, &question.need) {
            (true, Need::Faces { .. }) => return Err(Refusal::invalid(msg!("df-too-few-faces")).into()),
            (true, _) => msg!("df-agrees", asked = asked),
            (false, Need::Consent(_) | Need::Judgement(_)) if is_asked => msg!("df-declines", asked = asked),
            (false, _) => msg!("df-withdraws"),
        };
        play.tell_if_open(asker, Card::new(headline.with("who", asker).with("what", what)));
        self.questions.retain(|open| open.prompt != prompt);
        if yes { self.resume(&question, None, play) } else { Ok(()) }
    }

    /// The GM agrees to a purchase that was put to them, on terms of their own.
    pub(crate) fn agree_on_terms(&mut self, prompt: Id, purchase: &Purchase, play: &mut PlayContext) -> Done {
        let question = self.question(prompt)?.clone();
        let (Need::Judgement(_), Command::Buy { who, purchase: proposed }) = (&question.need, &question.command) else {
            return Err(Refusal::stale().into());
        };
        limits::valid(discriminant(proposed) == discriminant(purchase), || msg!("df-another-purchase"))?;
        let (asker, what) = (self.character(*who)?, self.label(&question.command));
        play.tell_if_open(asker, Card::ruling(msg!("df-changes-terms", who = asker, what = what)));
        self.questions.retain(|open| open.prompt != prompt);
        let command = Command::Buy { who: *who, purchase: purchase.clone() };
        self.resume(&Question { command, ..question }, None, play)
    }

    pub(crate) fn answer_with_faces(&mut self, prompt: Id, faces: &str, play: &mut PlayContext) -> Done {
        let question = self.question(prompt)?.clone();
        let Need::Faces { roller, .. } = question.need else { return Err(Refusal::stale().into()) };
        play.seat.must_control(roller)?;
        self.questions.retain(|open| open.prompt != prompt);
        self.resume(&question, Some(faces), play)
    }

    /// Whether a character has a reaction to this prompt that still waits for someone's answer.
    pub(crate) fn has_asked_to_react(&self, reactor: Id, to: Id) -> bool {
        let is_theirs = |command: &Command| matches!(*command, Command::React { prompt, who, .. } if (who, prompt) == (reactor, to));
        self.questions.iter().any(|question| is_theirs(&question.command))
    }

    pub(crate) fn asked(&self, need: &Need) -> Result<Message, Refusal> {
        need.asks().map_or(Ok(msg!("df-gm")), |who| self.character(who).map(Message::plain))
    }

    /// Plays the waiting command as its sender. Every rule is checked afresh, for the table may have moved on.
    fn resume(&mut self, question: &Question, typed: Option<&str>, play: &mut PlayContext) -> Done {
        let seat = if question.sent_by_gm { Seat::Gm } else { Seat::Player(vec![question.from]) };
        // Typing in faces grants nothing: only a yes does.
        let permissions =
            Permissions { granted: question.permissions.granted || typed.is_none(), ..question.permissions.clone() };
        let mut sender = PlayContext { seat: &seat, cx: play.cx, permissions, typed };
        Ok(self.execute(&question.command, &Library::new(), &mut sender)?)
    }
}

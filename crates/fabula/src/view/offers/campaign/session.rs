//! Starting and ending a session, its votes and its XP.

use table::{Arg, Id, Label, Menu, Offer, Slot, msg};

use crate::basics::limits;
use crate::campaign::{Award, Ballot, Closing, Gain, PointUse, SessionStep, Spent, ids};
use crate::engine::Command;
use crate::view::{Line, PromptView, ReportView, SeatView, SessionView};

impl SeatView<'_> {
    pub(super) fn session(self) -> SessionView {
        let session = &self.state.session;
        let runs = self.seat.is_gm() && self.state.party().next().is_some();
        let absent = ids(self.state.party().filter(|hero| session.absent.contains(&hero.id)));
        let absent = (!absent.is_empty()).then(|| msg!("session-absent", names = self.state.names(&absent)));
        let so_far = [msg!("xp-so-far", xp = self.state.counts().xp())].into_iter().chain(absent);
        let summary = session.report.as_ref().map(|report| &report.summary).filter(|summary| !summary.is_blank());
        SessionView {
            title: match session.open {
                true => say!(self, "session-number", number = session.number),
                false => say!(self, "session-between"),
            },
            detail: session.open.then(|| self.text(Arg::facts(so_far))),
            recap: summary.filter(|_| self.outside_conflict()).map(|summary| self.book.name(summary)),
            start: (runs && !session.open && session.ballot.is_none()).then(|| {
                let offer = self.offer(Command::Session(SessionStep::Start { present: ids(self.state.party()) }));
                offer.slot(self.heroes("/present", msg!("session-who"), 1).minor())
            }),
            tools: if runs && session.open { self.session_tools() } else { Vec::new() },
        }
    }

    fn session_tools(self) -> Vec<Menu> {
        let attend = self.offer(Command::Session(SessionStep::Attend { present: ids(self.state.attending()) }));
        let refund = |spent: &Spent| {
            let command =
                Command::Session(SessionStep::Refund { payer: spent.payer, on: spent.on, count: spent.count });
            Offer::new(format!("{}-{:?}", spent.payer.0, spent.on), self.book.say(&spent.describe()), command)
        };
        let mut refundable = self.state.session.spent.iter().filter(|spent| self.state.creature(spent.payer).is_ok());
        let mut menus = vec![
            Menu::from(self.end_session()).likely(self.outside_conflict()),
            attend.slot(self.heroes("/present", msg!("session-who"), 1)).into(),
            self.menu(msg!("session-refund"), refundable.clone().map(refund).collect()),
        ];
        // An alteration needs no consent from the GM, so a refund of the latest gets its own button.
        let altered = refundable.next_back().filter(|spent| spent.on == PointUse::Story && self.outside_conflict());
        menus.extend(altered.map(|spent| {
            let label = say!(self, "named", name = &spent.name, what = msg!("session-refund"));
            Menu::from(Offer { label, ..refund(spent) }).likely(true)
        }));
        menus.retain(|menu| !menu.offers.is_empty());
        menus
    }

    fn end_session(self) -> Offer {
        let closing =
            Closing { counts: self.state.counts(), absent_too: true, honoured: Vec::new(), summary: Label::default() };
        let count = |field, label, range| Slot::number(field, self.book.say(&label), range).minor();
        let absent_too = self.toggle("/absent_too", msg!("xp-absent-too"));
        self.offer(Command::Session(SessionStep::End(closing)))
            .slot(Slot::optional_text("/summary", say!(self, "session-summary"), limits::TEXT))
            .slots((!self.state.session.absent.is_empty()).then_some(absent_too))
            .slots([
                self.heroes("/honoured", msg!("xp-honour", xp = Award::XP), 0).minor(),
                count("/counts/ultima", msg!("points-ultima"), 0..=limits::AMOUNT),
                count("/counts/fabula", msg!("points-fabula"), 0..=limits::AMOUNT),
                count("/counts/players", msg!("xp-players"), 1..=limits::CREATURES as i32),
            ])
    }

    pub(super) fn report(self) -> Option<ReportView> {
        let session = &self.state.session;
        let report = session.report.as_ref().filter(|_| !session.open)?;
        let line = |gain: &Gain| {
            Some(Line {
                name: self.name(self.state.hero(gain.hero).ok()?),
                detail: self.book.say(&gain.working(report.counts)),
                text: gain.level.map(|level| say!(self, "sheet-level", level = level)).unwrap_or_default(),
            })
        };
        Some(ReportView {
            title: say!(self, "session-ends", number = session.number),
            xp: say!(self, "xp-amount", xp = report.counts.xp()),
            working: self.book.say(&report.counts.working()),
            spent: report.spent.iter().map(|spent| self.book.say(&spent.describe())).collect(),
            heroes: report.gains.iter().filter_map(line).collect(),
        })
    }

    /// A player votes for one of their heroes at a time. The GM can vote for anyone, or count without them.
    pub(super) fn ballot(self) -> Option<PromptView> {
        let ballot = self.state.session.ballot.as_ref()?;
        let mut view = self.awaiting(msg!("vote-on", award = ballot.award), &ballot.waiting);
        view.key = format!("ballot-{}", ballot.id.0);
        view.details.push(self.book.say(&match ballot.award {
            Award::Embodiment => msg!("vote-embodiment", xp = Award::XP),
            Award::Mvp => msg!("vote-mvp", xp = Award::XP),
        }));
        let mut voters = ballot.waiting.iter().copied().filter(|&voter| self.seat.controls(voter));
        if self.seat.is_gm() {
            view.offers.push(self.offer(Command::Session(SessionStep::Count { ballot: ballot.id })));
            let label = |voter| say!(self, "vote-as", name = self.state.name(voter));
            view.more.extend(voters.map(|voter| Offer { label: label(voter), ..self.vote(ballot, voter) }));
        } else if let Some(voter) = voters.next() {
            let abstain = self.offer(Command::Session(SessionStep::Vote { ballot: ballot.id, voter, candidate: None }));
            view.offers.extend([self.vote(ballot, voter), abstain]);
        }
        Some(view)
    }

    fn vote(self, ballot: &Ballot, voter: Id) -> Offer {
        let candidates = self.state.attending().filter(|hero| hero.id != voter);
        let choices = candidates.map(|hero| {
            self.pick(hero).blocked(self.why_not(self.state.may_vote_for(self.seat, ballot, voter, hero.id)))
        });
        let command = Command::Session(SessionStep::Vote { ballot: ballot.id, voter, candidate: None });
        let offer = Offer::new(format!("vote-{}", voter.0), say!(self, "vote"), command);
        offer.slot(Slot::one("/candidate", say!(self, "vote-candidate"), choices))
    }
}

//! Playing a command.

use table::{Card, Context, Library, Memory, Refusal, Seat, Sitter, msg};

use crate::pending::Ending;
use crate::referee::{Done, Halt, Referee};
use crate::{Command, Profile, Settings, State, limits};

/// Dice for a rehearsal, whose faces nobody sees.
pub(crate) struct Ones;

impl dice::Dice for Ones {
    fn roll(&mut self, _: u32) -> u32 {
        1
    }
}

impl State {
    pub(crate) fn play(
        &mut self,
        seat: &Seat,
        command: &Command,
        library: &Library<Profile>,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let mut referee = Referee::new(seat, cx);
        self.obey(command, library, &mut referee)?;
        self.advance(&mut referee)?;
        self.drop_stale_questions(&mut referee)
    }

    /// Whether a command would be accepted, found by playing it on a copy. Offers are dimmed by this and people are
    /// asked to react by this, so that neither can disagree with play.
    pub(crate) fn rehearse(&self, seat: &Seat, command: &Command) -> Result<(), Refusal> {
        let (mut dice, mut memory) = (Ones, Memory::default());
        let mut cx = Context::new(&mut dice, &mut memory).silent();
        self.clone().obey(command, &Library::new(), &mut Referee::new(seat, &mut cx))
    }

    pub(crate) fn obey(
        &mut self,
        command: &Command,
        library: &Library<Profile>,
        referee: &mut Referee,
    ) -> Result<(), Refusal> {
        if command.is_for_gm() {
            referee.seat.must_be_gm()?;
        }
        command.actor().map_or(Ok(()), |who| referee.seat.must_control(who))?;
        if command.is_play() {
            self.must_be_in_play()?;
        }
        match self.dispatch(command, library, referee) {
            Ok(()) => Ok(()),
            Err(Halt::Refused(refusal)) => Err(refusal),
            Err(Halt::Asks(need)) => self.ask(need, command, referee),
        }
    }

    fn dispatch(&mut self, command: &Command, library: &Library<Profile>, referee: &mut Referee) -> Done {
        match *command {
            Command::AddCharacter { ref profile, arrival } => self.arrive(profile, arrival, referee),
            Command::BringIn { document, arrival } => {
                self.arrive(limits::found(library.get(&document))?, arrival, referee)?;
                for copy in self.characters.iter().rev().take(arrival.count.into()) {
                    referee.cx.resembles(copy.id, Sitter::Document(document));
                }
                Ok(())
            }
            Command::EditProfile { who, revision, ref profile } => self.edit(who, revision, profile, referee),
            Command::Expose { who, exposure } => self.expose(who, exposure, referee),
            Command::Dismiss { who } => self.dismiss(who, referee),
            Command::DismissFallen {} => self.dismiss_fallen(referee),
            Command::Equip { who, item, ready } => self.equip(who, item, ready, referee),
            Command::Set { who, counter, amount } => self.set(who, counter, amount, referee),
            Command::SetEach { ref who, counter, amount } => self.set_each(who, counter, amount, referee),
            Command::ChooseDice { who, real } => self.choose_dice(who, real, referee),
            Command::Inflict { who, ref status } => self.inflict(who, status, referee),
            Command::Cure { who, status } => self.cure(who, status, referee),
            Command::Rest { ref who } => self.rest(who, referee),
            Command::Configure { settings } => self.configure(settings, referee),

            Command::Check(ref plan) => self.begin(plan, referee),
            Command::CallCheck(ref call) => self.call(call, referee),
            Command::Roll { prompt, ref effort } => self.roll(prompt, effort, referee),
            Command::Throw { prompt, ref faces } => self.throw_by_hand(prompt, faces, referee),
            Command::React { prompt, who, reaction } => self.react(prompt, who, reaction, referee),
            Command::Pass { prompt, ref who } => self.pass(prompt, who, referee),
            Command::Answer { prompt, yes } => self.answer(prompt, yes, referee),
            Command::AgreeOnTerms { prompt, ref purchase } => self.agree_on_terms(prompt, purchase, referee),
            Command::CallOff { prompt } => Ok(self.close_pending(Ending::Action(prompt), referee)?),

            Command::SetOrder { ref order } => self.set_order(order, referee),
            Command::EndTurn { turn } => self.end_turn(turn, referee),
            Command::EndCombat {} => self.end_combat(referee),
            Command::AdvanceTime { unit } => self.advance_time(unit, referee),

            Command::MarkDestiny { who, destiny, purpose, ref note } => {
                self.use_destiny(who, destiny, purpose, note, referee)
            }
            Command::MarkFate { who, purpose, ref on } => self.mark_fate(who, purpose, on.as_ref(), referee),
            Command::SpendFate { who, on, boon } => self.spend_fate(who, on, boon, referee),
            Command::AskFavour { who, destiny, ref favour, difficulty } => {
                self.ask_favour(who, destiny, favour, difficulty, referee)
            }
            Command::RollRecognition { who, destiny, by } => self.roll_recognition(who, destiny, by, referee),

            Command::WriteDestiny { who, destiny, ref nature, value, marked, seen } => {
                self.must_be_as_seen(who, destiny, seen)?;
                self.write_destiny(who, destiny, nature, value, marked, referee)
            }
            Command::TieSubject { who, destiny, ref subject } => self.tie_subject(who, destiny, subject, referee),
            Command::KeepName { who, destiny } => self.keep_name(who, destiny, referee),
            Command::AcceptRequest { who, destiny, ref request } => self.accept_request(who, destiny, request, referee),
            Command::Meet { who, kind, ref subject } => self.meet(who, kind, subject, referee),
            Command::AllocateToPeer { who, peer, kind } => self.allocate_to_peer(who, peer, kind, referee),
            Command::Rescue { who, destiny } => self.rescue(who, destiny, referee),
            Command::Lose { who, destiny } => self.lose(who, destiny, referee),
            Command::HealLoss { who, destiny } => self.heal_loss(who, destiny, referee),
            Command::LevelUp { who } => self.level_up(who, referee),
            Command::AllocatePoints { who, ref target, direction, points } => {
                self.allocate_points(who, target, direction, points, referee)
            }
            Command::Awaken { who } => self.awaken(who, referee),
            Command::Erase { who, destiny } => self.erase(who, destiny, referee),
            Command::FinishGrowing { who } => self.finish_growing(who, referee),
            Command::Buy { who, ref purchase } => self.buy(who, purchase, referee),
            Command::CorrectBackground { who, background, ref name, size } => {
                self.correct_background(who, background, name, size, referee)
            }
            Command::RemoveBackground { who, background, refund } => {
                self.remove_background(who, background, refund, referee)
            }

            Command::BeginScenario { ref title, ref opening } => self.begin_scenario(title, opening, referee),
            Command::BeginSettlement {} => self.begin_settlement(referee),
            Command::ClaimRescue { who, destiny } => self.claim_rescue(who, destiny, referee),
            Command::AwardRoleplay { who, destiny, size } => self.award_roleplay(who, destiny, size, referee),
            Command::TakeAward { who, destiny, direction } => self.take_award(who, destiny, direction, referee),
            Command::TakeFreePoint { who, destiny, direction } => {
                self.take_free_point(who, destiny, direction, referee)
            }
            Command::FinishStep { step } => self.finish_step(step, referee),
        }
    }

    fn configure(&mut self, settings: Settings, referee: &mut Referee) -> Done {
        settings.validate()?;
        let earlier = std::mem::replace(&mut self.settings, settings).lines();
        let changed = settings.lines().into_iter().filter(|line| !earlier.contains(line));
        referee.announce(Card::new(msg!("df-settings-changed")).working(changed));
        Ok(())
    }
}

//! What a command is called, on the gold button and on the undo button.

use table::{Arg, Id, Message, Refusal, msg};

use super::{Command, Need, State};
use crate::action::{Action, Reaction, Stage, Strike};
use crate::character::Exposure;

impl State {
    pub(crate) fn label(&self, command: &Command) -> Message {
        self.try_label(command).unwrap_or_else(|_| msg!("df-do-something"))
    }

    /// The label with whose doing it is, where the label does not say so itself.
    pub(crate) fn undo_label(&self, command: &Command) -> Message {
        let doer = match *command {
            Command::Set { .. } | Command::EditProfile { .. } | Command::Dismiss { .. } => None,
            Command::Roll { prompt, .. } | Command::Throw { prompt, .. } => {
                self.action(prompt).ok().map(Action::roller)
            }
            Command::Pass { ref who, .. } => who.first().copied(),
            Command::EndTurn { .. } => self.time.combat.as_ref().map(|combat| combat.acting),
            _ => command.actor(),
        };
        match doer.and_then(|who| self.character(who).ok()) {
            Some(doer) => msg!("df-pair", what = doer, value = self.label(command)),
            None => self.label(command),
        }
    }

    fn try_label(&self, command: &Command) -> Result<Message, Refusal> {
        let name = |who: &Id| self.character(*who);
        let destiny = |who: &Id, id: &Id| Ok::<_, Refusal>(self.title(name(who)?, &name(who)?.destiny(*id)?.nature));
        let pair = |what: Message, value: Arg| msg!("df-pair", what = what, value = value);
        Ok(match command {
            Command::AddCharacter { profile, .. } if profile.name.is_blank() => msg!("df-do-add-character"),
            Command::AddCharacter { profile, .. } => msg!("df-do-add", who = &profile.name),
            Command::BringIn { .. } => msg!("df-do-bring-in"),
            Command::EditProfile { who, .. } => msg!("df-do-edit", who = name(who)?),
            Command::Expose { who, .. } if name(who)?.exposure == Exposure::Hidden => msg!("df-do-reveal"),
            Command::Expose { exposure: Exposure::Open, .. } => msg!("df-do-show-numbers"),
            Command::Expose { .. } => msg!("df-do-hide-numbers"),
            Command::Dismiss { who } => msg!("df-do-dismiss", who = name(who)?),
            Command::DismissFallen {} => msg!("df-do-dismiss-fallen"),
            Command::Equip { who, item, ready } => {
                let label = if *ready { msg!("df-do-ready") } else { msg!("df-do-put-away") };
                label.with("item", &name(who)?.profile.item(*item)?.name)
            }
            Command::Set { who, counter, amount } => {
                msg!("df-do-act-on", what = amount.of(*counter), targets = name(who)?)
            }
            Command::SetEach { who, counter, amount } => {
                msg!("df-do-act-on", what = amount.of(*counter), targets = self.names(who))
            }
            Command::ChooseDice { real: true, .. } => msg!("df-do-real-dice"),
            Command::ChooseDice { .. } => msg!("df-do-table-dice"),
            Command::Inflict { .. } => msg!("df-do-inflict"),
            Command::Cure { who, status } => {
                msg!("df-do-cure", status = &name(who)?.active_status(*status)?.status.name)
            }
            Command::Rest { .. } => msg!("df-do-rest"),
            Command::Configure { .. } => msg!("df-do-configure"),

            Command::Check(plan) if plan.targets.is_empty() => msg!("df-do-check"),
            Command::Check(plan) => {
                let strikes = plan.strikes(name(&plan.who)?)?;
                msg!(
                    "df-do-act-on",
                    what = Strike::names(&strikes),
                    targets = self.names(&Strike::all_targets(&strikes))
                )
            }
            Command::CallCheck(_) => msg!("df-do-call"),
            Command::Roll { prompt, effort } => match self.action(*prompt)?.stage {
                Stage::Declare(check) if check.defender.is_some() => effort.guard.message(),
                _ => msg!("df-do-check"),
            },
            Command::Throw { faces, .. } if faces.is_empty() => msg!("df-do-table-throws"),
            Command::Throw { .. } => msg!("df-do-throw"),
            Command::React { reaction: cover @ Reaction::Cover { target, .. }, .. } => {
                msg!("df-do-act-on", what = cover.message(), targets = name(target)?)
            }
            Command::React { reaction: Reaction::Multiply(by), .. } => pair(msg!("df-multiplier"), (*by).into()),
            Command::React { reaction, .. } => reaction.message(),
            Command::Pass { prompt, .. } => match &self.action(*prompt)?.stage {
                Stage::Damage(_) => msg!("df-do-apply-damage"),
                _ => msg!("df-do-pass"),
            },
            Command::Answer { yes: true, .. } => msg!("df-do-agree"),
            Command::Answer { prompt, .. } => match self.question(*prompt)?.need {
                Need::Faces { .. } => msg!("df-do-withdraw"),
                Need::Consent(_) | Need::Judgement(_) => msg!("df-do-decline"),
            },
            Command::AgreeOnTerms { .. } => msg!("df-do-agree-on-terms"),
            Command::CallOff { .. } => msg!("df-do-call-off"),

            Command::SetOrder { .. } if self.time.combat.is_none() => msg!("df-do-start-combat"),
            Command::SetOrder { .. } => msg!("df-do-reorder"),
            Command::EndTurn { .. } => msg!("df-do-end-turn"),
            Command::EndCombat {} => msg!("df-do-end-combat"),
            Command::AdvanceTime { .. } => msg!("df-do-advance-time"),

            Command::MarkDestiny { who, destiny: id, purpose, .. } => pair(purpose.message(), destiny(who, id)?.into()),
            Command::MarkFate { purpose, .. } => pair(msg!("df-counter-fate"), (*purpose).into()),
            Command::SpendFate { who, on, boon } if who == on => boon.message(),
            Command::SpendFate { on, boon, .. } => msg!("df-do-act-on", what = boon.message(), targets = name(on)?),
            Command::AskFavour { .. } => msg!("df-use-favour"),
            Command::RollRecognition { .. } => msg!("df-do-recognition"),

            Command::WriteDestiny { destiny: None, .. } => msg!("df-do-write-destiny"),
            Command::WriteDestiny { value: 0, .. } => msg!("df-do-strike-destiny"),
            Command::WriteDestiny { .. } => msg!("df-do-amend-destiny"),
            Command::TieSubject { who, subject, .. } => {
                msg!("df-do-tie-to", subject = self.subject_name(name(who)?, subject))
            }
            Command::KeepName { .. } => msg!("df-do-keep-name"),
            Command::AcceptRequest { .. } => msg!("df-do-accept-request"),
            Command::Meet { who, kind, subject } => match self.subject_name(name(who)?, subject) {
                met if met.is_blank() => msg!("df-do-meet"),
                met => msg!("df-do-meet-one", subject = met, kind = *kind),
            },
            Command::AllocateToPeer { peer, kind, .. } => msg!("df-do-allocate-to", peer = name(peer)?, kind = *kind),
            Command::Rescue { .. } => msg!("df-do-rescue"),
            Command::Lose { .. } => msg!("df-do-lose"),
            Command::HealLoss { .. } => msg!("df-do-heal-loss"),
            Command::LevelUp { .. } => msg!("df-do-level-up"),
            Command::AllocatePoints { who, target, direction, points } => {
                moved(self.target_title(name(who)?, target)?, direction.of(*points))
            }
            Command::Awaken { .. } => msg!("df-do-awaken"),
            Command::Erase { .. } => msg!("df-do-erase"),
            Command::FinishGrowing { who } if name(who)?.growth.creating => msg!("df-do-finish-creation"),
            Command::FinishGrowing { .. } => msg!("df-do-finish-growing"),
            Command::Buy { who, purchase } => msg!("df-do-buy", what = self.describe_purchase(name(who)?, purchase)?),
            Command::CorrectBackground { who, background, .. } => {
                msg!("df-do-correct-background", background = name(who)?.background(*background)?.name.clone())
            }
            Command::RemoveBackground { who, background, .. } => {
                msg!("df-do-remove-background", background = name(who)?.background(*background)?.name.clone())
            }

            Command::BeginScenario { .. } => msg!("df-do-begin-scenario"),
            Command::BeginSettlement {} => msg!("df-do-begin-settlement"),
            Command::ClaimRescue { .. } => msg!("df-do-claim-rescue"),
            Command::AwardRoleplay { who, destiny: id, size } => {
                msg!("df-do-award-on", size = *size, destiny = destiny(who, id)?)
            }
            Command::TakeAward { who, destiny: id, direction } => {
                let size = self.settlement()?.award_on(*id)?;
                msg!("df-do-take-award", destiny = destiny(who, id)?, direction = *direction, size = size)
            }
            Command::TakeFreePoint { who, destiny: id, direction } => moved(destiny(who, id)?, direction.of(1)),
            Command::FinishStep { step } => {
                step.next().map_or(msg!("df-do-close-books"), |next| msg!("df-do-next-step", step = next))
            }
        })
    }
}

fn moved(destiny: Message, by: i32) -> Message {
    Message::plain(Arg::run([destiny.into(), Arg::signed(by)]))
}

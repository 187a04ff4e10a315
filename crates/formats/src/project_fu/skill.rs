//! Skills, special rules, class features and whatever else an actor can do.

use fabula::limits::AMOUNT;
use fabula::{Ability, AbilityKind, Cost, Key, Shelf, Trigger};
use table::Message;

use super::effect::Effects;
use super::{Actor, level, name, spell, text, title, value};
use crate::draft::Draft;
use crate::field::Field;
use crate::label::at_level;
use crate::text::lines;
use crate::{html, suggest};

const READ_ELSEWHERE: [&str; 9] =
    ["class", "spell", "basic", "weapon", "customweapon", "shield", "armor", "accessory", "treasure"];
/// Every table has these.
const INVENTORY: [&str; 5] = ["remedy", "elixir", "tonic", "elementalshard", "magictent"];

/// Gives the pack's skills that Project FU did not count, so that their bonuses may have been typed in.
pub(super) fn skills(actor: &Actor, effects: &mut Effects, draft: &mut Draft) -> Result<Vec<&'static Key>, Message> {
    let mut items: Vec<_> = actor.items.iter().map(|item| (item.get("type").key(), item)).collect();
    items.retain(|(kind, _)| !READ_ELSEWHERE.contains(&&**kind));
    // A skill comes before what it teaches.
    items.sort_by_key(|(kind, _)| kind != "skill");

    let mut uncounted = Vec::new();
    for (kind, item) in items {
        let level = level(item)?.filter(|_| kind == "skill").unwrap_or(1);
        if level == 0 || (kind == "consumable" && INVENTORY.contains(&&*value(item, &["system.fuid", "name"]).key())) {
            continue;
        }
        match from_the_pack(&kind, item, level, draft) {
            Some(key) => uncounted.extend((!effects.skip(item)?).then_some(key)),
            None => {
                let passives = effects.of_item(item, draft)?;
                let ability = as_text(&kind, item, level, draft)?;
                draft.add(ability);
                passives.into_iter().for_each(|passive| draft.add_passive(passive));
            }
        }
        draft.within_limits(item)?;
    }
    Ok(uncounted)
}

fn from_the_pack(kind: &str, item: &Field, level: u8, draft: &mut Draft) -> Option<&'static Key> {
    let feature = item.get("system.featureType").key();
    let shelf = match (kind, feature.trim_start_matches("projectfu")) {
        ("skill", _) => Shelf::Skills,
        ("heroic", _) => Shelf::HeroicSkills,
        ("classfeature", "arcanum") => Shelf::Arcana,
        ("classfeature", gadget) => return draft.learn_gadget(gadget, &item.get("system.data.rank").key()),
        _ => return None,
    };
    draft.learn(shelf, &title(item), level, &whole_text(item))
}

fn as_text(kind: &str, item: &Field, level: u8, draft: &mut Draft) -> Result<Ability, Message> {
    let (system, text) = (item.get("system"), whole_text(item));
    let name = if level > 1 { at_level(&name(item), level) } else { name(item) };
    Ok(match kind {
        "rule" | "effect" | "optionalfeature" => {
            suggest::rule(Ability { name, trigger: Trigger::Passive, text: text.into(), ..Ability::default() }, draft)
        }
        "consumable" => {
            let cost = Cost { ip: value(&system, &["ipCost"]).within(0..=AMOUNT)?.unwrap_or(0), ..Cost::default() };
            Ability { kind: AbilityKind::Item, cost, ..Ability::by_hand(name, text) }
        }
        _ => {
            let is_foes_action = kind == "miscability" && draft.sheet.foe().is_some();
            let ability =
                if is_foes_action { suggest::action(name, text, draft) } else { Ability::by_hand(name, text) };
            Ability { cost: spell::cost(item, ability.targets, draft)?, ..ability }
        }
    })
}

/// A class feature keeps its text under `data`, in a shape of its own.
fn whole_text(item: &Field) -> String {
    let leaves = item.get("system.data").leaves();
    let written = leaves.iter().map(Field::raw).filter(|text| text.starts_with('<')).map(html::to_plain);
    lines([text(item)].into_iter().chain(written))
}

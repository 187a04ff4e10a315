//! Builds made by tapping at random on whatever the builders leave open. Each must come out legal.

use ::dice::{Dice, Seeded};

use super::*;

pub struct Whim(Seeded);

impl Whim {
    pub fn new(seed: u64) -> Self {
        Self(Seeded::new(seed))
    }

    fn any<T>(&mut self, among: impl IntoIterator<Item = T>) -> Option<T> {
        let mut among = Vec::from_iter(among);
        (!among.is_empty()).then(|| among.swap_remove(self.0.roll(among.len() as u32) as usize - 1))
    }

    /// Answers a question if one is open, and otherwise takes a skill. Tells whether there was anything to tap.
    fn study(&mut self, workings: &Workings, skills: &mut Vec<Learned>, groups: usize) -> bool {
        let rows = || workings.skills.iter().flat_map(|group| &group.skills);
        if let Some(question) = rows().flat_map(|row| &row.questions).find(|question| !question.answered) {
            match self.any(question.choices.iter().filter(|choice| !choice.picked)) {
                Some(choice) => skills[question.at] = choice.learned.clone(),
                None => drop(skills.remove(question.at)),
            }
            return true;
        }
        let listed = workings.skills.iter().take(groups).flat_map(|group| &group.skills);
        let open = self.any(listed.filter(|row| row.blocked.is_none()));
        skills.extend(open.map(|row| Learned::new(row.key.clone(), [])));
        open.is_some()
    }

    fn dice(&mut self, workings: &Workings) -> Attributes {
        let choices = workings.dice.attributes.iter().flat_map(|row| &row.dice).chain(&workings.dice.arrays);
        self.any(choices.filter_map(|choice| choice.attributes)).unwrap()
    }

    fn purchase(&mut self, workings: &Workings) -> Vec<Purchase> {
        let goods = workings.shop.iter().flat_map(|aisle| &aisle.goods).filter(|good| good.blocked.is_none());
        gear(self.any(goods).map(|good| good.key.as_str()).as_slice())
    }

    pub fn hero(&mut self, name: table::Label, level: u8) -> Character {
        let traits = json!({"name": name, "identity": "Drifter", "theme": "Doubt", "origin": "Nowhere"});
        let veteran = (level > 5).then_some(Veteran { level, xp: 0, zenit: 0, fabula_points: 3 });
        let mut draft = HeroDraft { veteran, ..from(traits) };
        while self.study(&hero_plan(&draft).workings, &mut draft.skills, usize::MAX) {}
        for _ in 0..2 {
            let workings = hero_plan(&draft).workings;
            draft.attributes = self.dice(&workings);
            draft.gear.extend(self.purchase(&workings));
        }
        assert_eq!(broken(draft.build(&State::default())), [""; 0], "{draft:?}");
        draft.build(&State::default()).unwrap().sheet.into()
    }

    pub fn foe(&mut self) -> Character {
        let start = design(self.any(Species::ALL).unwrap(), |design| design.innate = vec![Bolt, Ice]);
        let (level, rank) = (self.any([5, 10, 20]).unwrap(), self.any([Rank::Soldier, Rank::Elite]).unwrap());
        let mut design = Design::of(&start.character().unwrap().rescaled(level, rank).unwrap());
        while self.study(&foe_plan(&design).workings, &mut design.skills, 1) {}
        let workings = foe_plan(&design).workings;
        (design.sheet.attributes, design.gear) = (self.dice(&workings), self.purchase(&workings));
        assert_eq!(broken(design.build()), [""; 0], "{design:?}");
        design.character().unwrap()
    }
}

#[test]
fn whatever_the_builder_allows_is_legal_up_to_level_50() {
    let hero = Whim::new(50).hero("Elder".into(), 50);
    assert_eq!(hero.sheet.hero().unwrap().classes.iter().map(|class| class.level).sum::<u8>(), 50);
}

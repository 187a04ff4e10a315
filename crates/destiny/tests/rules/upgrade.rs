//! States in the first stored format.

use table::Ruleset;

use crate::kit::*;

/// AMB-24: the first format kept the people met as names, and no targets on a strike.
#[test]
fn a_first_format_table_plays_on() {
    let mut table = Table::new();
    let meet = || Command::Meet { who: AOI, kind: Kind::Hostile, subject: Subject::Person(ONI) };
    table.dice(3, &[2]).by(AOI, meet()).digits(1, 0).start(check(AOI, 50).at(ONI).dealing(power(0, 9)));
    let mut stored = json!(table.state);
    stored["characters"][0]["this_scenario"]["met"] = json!(["Oni", {"en": "Hina"}]);
    for (place, field) in
        [("/actions/0/strikes/0", "targets"), ("/actions/0", "payments"), ("/actions/0", "has_rolled")]
    {
        stored.pointer_mut(place).unwrap().as_object_mut().unwrap().remove(field).unwrap();
    }

    table.state = Destiny::upgrade(1, stored.to_string().as_bytes()).unwrap();
    assert_eq!(table.rename(ONI, "Kuro").refuses(AOI, meet()), "AMB-24");
    assert_eq!(table.take_it().finish().of(ONI).hp, 31);
}

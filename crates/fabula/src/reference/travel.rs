//! Journeys, and what things cost along the way.

use table::{Chapter, TopicBuilder, msg, row};

use crate::ability::Pool;
use crate::campaign::{IP_PRICE, Medium, Settlement, Threat, Transport, TravelRoll, zenit};

pub(super) fn chapter() -> Chapter {
    Chapter::new(msg!("reference-travel-and-money"), [journeys(), services(), transport()])
}

fn journeys() -> TopicBuilder {
    let rows = Threat::ALL.map(|threat| row![threat, format!("d{}", threat.die()), threat.ground()]);
    TopicBuilder::table(msg!("travel"), "TBL-13", rows)
        .notes([msg!("reference-travel", danger = TravelRoll::DANGER), msg!("reference-travel-days")])
        .covers("TRV", 1..=8)
        .covers("ADD", [17])
        .covers("DIF", [28])
}

fn services() -> TopicBuilder {
    let refill = row![msg!("pool-amount", amount = 1, pool = Pool::Ip), zenit(IP_PRICE)];
    let beds = Settlement::ALL.map(|place| row![msg!("reference-lodging", place = place), zenit(place.lodging())]);
    let fares = Medium::ALL
        .into_iter()
        .filter_map(|medium| Some(row![msg!("reference-fare", medium = medium), zenit(medium.fare()?)]));
    TopicBuilder::table(msg!("reference-services"), "TBL-16", [refill].into_iter().chain(beds).chain(fares))
        .notes([msg!("reference-selling")])
        .covers("ECO", [1])
        .covers("ADD", [21])
}

fn transport() -> TopicBuilder {
    let rows = Transport::all().map(|transport| {
        let detail = msg!("transport-detail", passengers = transport.passengers(), speed = transport.medium.speed());
        row![transport.message(), zenit(transport.price()), detail]
    });
    TopicBuilder::table(msg!("money-transport"), "TBL-17", rows).covers("ECO", [1])
}

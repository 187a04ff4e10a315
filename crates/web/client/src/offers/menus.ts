import type { Blocked, Menu, Offer } from "../wire";
import { compose, flatten, untouched } from "./draft";

export function menuOf(offer: Offer, likely = true): Menu {
  return { key: offer.key, label: offer.label, likely, offers: [offer] };
}

/** Why nothing in a menu can be done, if nothing can. */
export function blockOn(menu: Menu): Blocked | null {
  if (menu.folded) return menu.folded.blocked;
  return menu.offers.every(({ blocked }) => blocked) ? (menu.offers[0]?.blocked ?? null) : null;
}

export function soleOffer(menu: Menu): Offer | undefined {
  return menu.offers.length === 1 ? menu.offers[0] : undefined;
}

/** Whether any of a menu's forms starts with more fields or choices than fit under the menus on a phone. */
export function isLong({ offers }: Menu): boolean {
  const FITTING = { fields: 3, choices: 16 };
  return offers.some((offer) => {
    const shown = flatten(compose(offer, untouched).slots).filter(({ slot }) => !slot.minor);
    const choices = shown.flatMap(({ slot: { input } }) => ("choices" in input ? input.choices : []));
    return shown.length > FITTING.fields || choices.length > FITTING.choices;
  });
}

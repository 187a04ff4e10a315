import { compose, flatten, untouched } from "../table/connection/offerDraft";
import type { Blocked, Choice, Input, Menu, Offer } from "../wire";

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

/** Whether any of a menu's forms starts with more rows than fit under the menus on a phone. */
export function isLong({ offers }: Menu): boolean {
  const FITTING = 4.5;
  return offers.some((offer) => {
    const shown = flatten(compose(offer, untouched).slots).filter(({ slot }) => !slot.minor);
    return shown.reduce((sum, { slot }) => sum + rows(slot.input), 0) > FITTING;
  });
}

/** Estimates an input's height on a phone, in rows. A label is half a row. */
function rows(input: Input): number {
  if (!("choices" in input)) return input.type === "toggle" ? 1 : 1.5;
  return 0.5 + Math.ceil(input.choices.length / (areCards(input.choices) ? 2 : 4));
}

/** Whether choices have more to show than a chip can. */
export function areCards(choices: Choice[]): boolean {
  return choices.some(({ detail, chance }) => detail || chance);
}

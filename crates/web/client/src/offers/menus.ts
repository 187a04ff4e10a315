import type { Blocked, Menu, Offer } from "../wire";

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

/** A guest's part in the making of a seed. `live/game/fairness.py` checks the outcome. */
import { hash, newSecret } from "./seals.js";

/**
 * @typedef {{round: number, share: string, pledges?: string[], again?: boolean}} Deal
 * @typedef {{deal?: Deal, dealt?: Deal[]}} Deals The deal that has not come to a game yet, and those that have.
 */

/**
 * A device's deals, brought up to date with a notice. No share serves two games, and none is given away before the
 * pledges are fixed.
 * @param {Deals} deals
 * @param {import("./visit.js").Notice} notice
 * @param {number[]} rounds The games that the host has to show.
 * @returns {Deals}
 */
export function followDeal({ deal, dealt = [] }, notice, rounds) {
  if (deal && rounds.includes(deal.round)) [deal, dealt] = [undefined, [...dealt, deal]];
  if (notice.stage === "dealing" && !rounds.includes(notice.round)) {
    if (deal?.round !== notice.round) deal = { round: notice.round, share: newSecret(), again: Boolean(deal?.pledges || deal?.again) };
    if (!deal.pledges && notice.pledges.includes(hash(deal.share))) deal = { ...deal, pledges: notice.pledges };
  }
  return { deal, dealt: dealt.filter(({ round }) => rounds.includes(round)) };
}

/**
 * What the host may know of a deal.
 * @param {Deal | undefined} deal
 */
export function reportOf(deal) {
  return deal && { round: deal.round, pledge: hash(deal.share), share: deal.pledges ? deal.share : "" };
}

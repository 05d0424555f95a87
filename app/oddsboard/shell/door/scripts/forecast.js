/** What a set-up screen foretells of its table. `forecast.py` has sampled it for the built-in edition. */
import { draftOf } from "./draft.js";
import { facts, part, say, setText, word } from "./words.js";

/**
 * @param {HTMLElement} view
 * @param {string} game
 * @param {Record<string, unknown>} choices
 */
export function showForecast(view, game, choices) {
  const { forecasts, forecastBy } = facts.games[game];
  const { seats, edition } = draftOf(game);
  const people = seats.filter((seat) => !seat.bot).length;
  const forecastFor = (/** @type {typeof choices} */ chosen) =>
    edition ? undefined : forecasts[JSON.stringify([seats.length, ...forecastBy.map((name) => chosen[name])])];

  for (const way of view.querySelectorAll(".way")) {
    const { name, value } = /** @type {HTMLInputElement} */ (way.querySelector("input"));
    const minutes = choices.dice === "manual" ? undefined : forecastFor({ ...choices, [name]: JSON.parse(value) })?.minutes[people];
    Object.assign(part(way, "length"), { hidden: !minutes, textContent: minutes ? say(word("ABOUT_MINUTES", { minutes })) : "" });
  }

  const doom = forecastFor(choices)?.doom;
  const box = Object.assign(part(view, "doom"), { hidden: !doom });
  if (!doom) return;
  box.style.setProperty("--share", String(doom.share));
  part(box, "basis").textContent = say(doom.basis);
  part(box, "advice").textContent = doom.advice ? say(doom.advice) : "";
  setText(part(box, "chance"), doom.chance);
}

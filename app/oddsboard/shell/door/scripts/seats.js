/** The seats of a set-up screen: who plays, under what name, and in what order. */
import { draftOf } from "./draft.js";
import { facts, part, say, template, word } from "./words.js";

/**
 * The name of a bot that was added to this site, which its seat always bears.
 * @param {import("./words.js").Seat} seat
 */
const addedBotOf = ({ bot }) => (bot?.startsWith("+") ? bot.slice(1) : undefined);

/**
 * What each seat is called. A computer that was given no name takes the first of the cast that nobody has.
 * @param {import("./words.js").Seat[]} seats
 * @returns {string[]} Empty for a person with no name.
 */
export function namesOf(seats) {
  const typed = seats.map((seat) => addedBotOf(seat) ?? seat.name.trim().normalize());
  const free = facts.cast.map(say).filter((name) => !typed.includes(name));
  return typed.map((name, index) => name || ((seats[index].bot && free.shift()) ?? ""));
}

/**
 * @param {HTMLElement} view
 * @param {string} game
 * @param {() => void} onChange
 * @returns {(index: number) => void} Gives a computer's seat to a person, and asks for their name.
 */
export function bindSeats(view, game, onChange) {
  const { seats } = draftOf(game);
  const { fewest, most } = facts.games[game];
  const list = part(view, "seats");

  const labels = () => namesOf(seats).map((name, index) => name || say(word("PLAYER", { number: index + 1 })));

  /** One seat's name or kind can change which of the cast the others are. cast.py picks faces the same way. */
  const showCast = () => {
    for (const [index, label] of labels().entries()) {
      const named = facts.cast.findIndex((name) => Object.values(name).includes(label));
      const face = template("faces").children[named < 0 ? index % facts.cast.length : named];
      const field = Object.assign(part(list.children[index], "name"), { placeholder: label });
      const isFixed = addedBotOf(seats[index]) !== undefined;
      if (field.disabled !== isFixed) Object.assign(field, { disabled: isFixed, value: isFixed ? "" : seats[index].name });
      part(list.children[index], "face").replaceChildren(...(seats[index].bot ? [face] : []));
    }
    const isAlone = seats.filter((seat) => !seat.bot).length === 1;
    const line = isAlone ? namesOf(seats).map((name) => name || say(word("YOU"))) : labels();
    part(view, "who-line").textContent = line.join(" · ");
  };

  const draw = () => {
    list.replaceChildren(...seats.map((_, index) => row(index)));
    showCast();
    part(view, "add").hidden = seats.length >= most;
  };

  /**
   * The rows are drawn anew, so the focus is put back and the new order is announced.
   * @param {number} [index]
   * @param {string} [control]
   */
  const rearranged = (index, control) => {
    draw();
    onChange();
    const names = labels().join(", ");
    part(view, "order").textContent = say(word("ORDER_IS", { names }));
    if (index !== undefined) part(list.children[index], control ?? "kind").focus();
  };

  /** @param {number} index */
  function row(index) {
    const seat = seats[index];
    const element = template(`${game}/seat`);
    element.style.setProperty("--seat", `var(--seat-${index})`);
    part(element, "number").textContent = index + 1;
    for (const control of element.querySelectorAll("[aria-label]")) {
      control.setAttribute("aria-label", String(control.getAttribute("aria-label")).replace("{number}", `${index + 1}`));
    }
    // Typing redraws nothing, so an input method can finish its syllable.
    const name = Object.assign(part(element, "name"), { value: seat.name });
    name.oninput = () => {
      seat.name = name.value;
      showCast();
      onChange();
    };
    const kind = Object.assign(part(element, "kind"), { value: seat.bot ?? "" });
    if (kind.selectedIndex < 0) seat.bot = kind.value = kind.options[1].value;
    kind.onchange = () => {
      seat.bot = kind.value || null;
      showCast();
      onChange();
    };
    part(element, "earlier").disabled = index === 0;
    part(element, "earlier").onclick = () => {
      seats.splice(index - 1, 0, ...seats.splice(index, 1));
      rearranged(index - 1, index > 1 ? "earlier" : "kind");
    };
    part(element, "remove").disabled = seats.length <= fewest;
    part(element, "remove").onclick = () => {
      seats.splice(index, 1);
      rearranged(Math.min(index, seats.length - 1));
    };
    return element;
  }

  part(view, "add").onclick = () => {
    seats.push({ name: "", bot: null });
    rearranged(seats.length - 1, "name");
  };
  part(view, "shuffle").onclick = () => {
    for (let last = seats.length - 1; last > 0; last--) {
      const other = Math.floor(Math.random() * (last + 1));
      [seats[last], seats[other]] = [seats[other], seats[last]];
    }
    rearranged();
  };
  draw();
  part(view, "who").open ||= JSON.stringify(seats) !== JSON.stringify(facts.games[game].seats);
  return (index) => {
    seats[index] = { name: "", bot: null };
    part(view, "who").open = true;
    rearranged(index, "name");
  };
}

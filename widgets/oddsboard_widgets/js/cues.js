// What the browser does for Python besides showing markup. cues.py makes these.
import { playSound } from "./sound.js";

/**
 * @typedef {{do: string, text: string, name: string, kind: string, style: string, source: string, target: string}} Cue
 * @typedef {{root: HTMLElement, announcer: HTMLElement, send(message: unknown[]): void}} Stage
 */

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** How many times faster than normal the page wants its animations. @param {Element} root */
export function speedOf(root) {
  return Number(root.querySelector("[data-speed]")?.getAttribute("data-speed") ?? 1);
}

/** @param {Element} root @param {string} id @returns {HTMLElement | null} */
const byId = (root, id) => root.querySelector(`#${CSS.escape(id)}`);

/** @param {File} file */
function saveFile(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  dispatchEvent(new Event("oddsboard:download"));
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {Record<string, (cue: Cue, stage: Stage) => void>} */
const CUES = {
  announce({ text }, { announcer }) {
    announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
    while (announcer.children.length > 8) announcer.firstChild?.remove();
  },
  report: ({ text }, { send }) => send(JSON.parse(text)),
  focus: ({ target }, { root }) => byId(root, target)?.focus(),
  sound: ({ name }, { root }) => playSound(root, name),
  fly({ text, source, target, style }, { root }) {
    const [from, to] = [source, target].map((id) => byId(root, id)?.getBoundingClientRect());
    if (stillness.matches || !from || !to) return;
    const label = Object.assign(document.createElement("span"), { textContent: text, className: `flying ${style}` });
    label.setAttribute("aria-hidden", "true");
    root.after(label);
    const own = label.getBoundingClientRect();
    const at = (/** @type {DOMRect} */ box) =>
      `${box.x + (box.width - own.width) / 2 - own.x}px ${box.y + (box.height - own.height) / 2 - own.y}px`;
    const path = { translate: [at(from), at(from), at(to), at(to)], scale: [0.4, 1.2, 1, 0.4], offset: [0, 0.15, 0.85, 1] };
    label.animate(path, { duration: 900 / speedOf(root), easing: "ease-in-out" }).onfinish = () => label.remove();
  },
  download({ name, text, kind }) {
    const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    saveFile(new File([bytes], name, { type: kind }));
  },
  copy({ text }, { root }) {
    // Over plain HTTP there is no clipboard API, but the older command still works.
    const byCommand = () => {
      const field = Object.assign(document.createElement("textarea"), { value: text, className: "sr-only" });
      (root.querySelector("dialog") ?? root).append(field);
      field.select();
      document.execCommand("copy");
      field.remove();
    };
    if (navigator.clipboard) navigator.clipboard.writeText(text).catch(byCommand);
    else byCommand();
  },
  print: () => print(),
};

/** @param {Cue[]} cues @param {Stage} stage */
export function runCues(cues, stage) {
  for (const cue of cues) CUES[cue.do](cue, stage);
}

// The Panel component. It shows the regions that Python sends, and keeps focus and dialogs in order.
import { runCues } from "./cues.js";
import { hopPawns } from "./hop.js";
import { listen } from "./input.js";
import { regionPainter } from "./morph.js";
import { Player } from "./player.js";
import { Search } from "./search.js";

/**
 * @typedef {{regions: Record<string, string>, cues: import("./cues.js").Cue[],
 *   frames: import("./player.js").Frame[], more: boolean, cut: boolean, number: number}} Drawing
 * @typedef {{first: Record<string, string>, send_msg(message: unknown): void, on(event: string, handler: (drawing: Drawing) => void): void}} Model
 */

/** After the next paint or, as a hidden tab has none, after a moment. */
const painted = () =>
  new Promise((done) => {
    requestAnimationFrame(() => setTimeout(done));
    setTimeout(done, document.hidden ? 0 : 200);
  });

/** Focus is never dropped on the floor, and never taken from anything else. @param {HTMLElement} root */
function focusKeeper(root) {
  const inNotebook = () => document.body.matches("[data-jp-theme-name], [class*=vscode]") || root.closest(".output");
  let wanted = !inNotebook();
  /** @type {HTMLElement | null} */
  let opener = null;
  root.addEventListener("focusin", ({ target }) => {
    wanted = true;
    if (target instanceof Element && !target.closest("dialog")) opener = /** @type {HTMLElement} */ (target);
  });
  let hadDialog = false;
  return () => {
    const dialogs = [...root.querySelectorAll("dialog")];
    for (const dialog of dialogs.filter(({ open, isConnected }) => isConnected && !open)) {
      dialog.showModal();
      dialog.dispatchEvent(new Event("oddsboard:dialog", { bubbles: true, composed: true }));
    }
    if (hadDialog && !dialogs.length && opener?.isConnected) opener.focus({ preventScroll: true });
    hadDialog = dialogs.length > 0;
    const inside = /** @type {ShadowRoot} */ (root.getRootNode()).activeElement;
    if (!wanted || (document.activeElement !== document.body && inside !== root)) return;
    /** @type {HTMLElement | null} */
    const next = (dialogs.at(-1) ?? root).querySelector("[data-autofocus]");
    const target = next ?? dialogs.at(-1)?.querySelector("button") ?? root;
    if (target !== inside) target.focus({ preventScroll: true }); // even in vain, it makes the browser lay the page out
  };
}

/** Whether the notebook or app around a page is dark. The site says so itself, in CSS. @param {Element} holder */
function isHostDark(holder) {
  const jupyterIsLight = document.body.dataset.jpThemeLight;
  if (jupyterIsLight) return jupyterIsLight === "false";
  const schemes = getComputedStyle(holder.isConnected ? holder : document.body).colorScheme;
  return schemes.includes("dark") && (!schemes.includes("light") || matchMedia("(prefers-color-scheme: dark)").matches);
}

/** @param {{model: Model, el: HTMLElement}} panel */
export function render({ model, el }) {
  const root = Object.assign(document.createElement("div"), { className: "root", tabIndex: -1 });
  const announcer = Object.assign(document.createElement("div"), { className: "sr-only" });
  announcer.setAttribute("aria-live", "polite");
  root.dataset.lmSuppressShortcuts = "true";
  el.append(root, announcer);
  const closed = new AbortController();
  const paintRegions = regionPainter(root);
  const keepFocus = focusKeeper(root);
  /** @type {Search | undefined} */
  let search;

  /** @param {unknown[]} message */
  const send = (message) => model.send_msg(message);

  /** @param {Record<string, string>} regions */
  function paint(regions) {
    if (!document.documentElement.dataset.scheme) root.dataset.scheme = isHostDark(el) ? "dark" : "light";
    root.querySelectorAll("[data-sent]").forEach((element) => element.removeAttribute("data-sent"));
    const isFirstLook = !root.firstChild?.hasChildNodes();
    paintRegions(regions);
    hopPawns(root, isFirstLook);
    /** @type {HTMLElement | null} */
    const race = root.querySelector("[data-search]");
    if (race !== (search?.element ?? null)) {
      search?.ended.abort();
      search = race ? new Search(race, root, send) : undefined;
    }
    keepFocus();
  }

  /** The number of the last drawing that brought frames. */
  let animation = 0;
  const player = new Player({ root, announcer, send }, paint, () => send(["played", animation]));
  listen(root, send, closed.signal);
  root.addEventListener("click", (event) => {
    const nearest = /** @type {Element} */ (event.target).closest("[data-skip], [data-send]");
    if (nearest?.matches("[data-skip]")) player.skip();
    else if (nearest) player.tappedAt = performance.now();
  });
  model.on("msg:custom", ({ cut, frames, regions, cues, more, number }) => {
    if (cut) player.cut();
    if (frames.length) animation = number;
    player.play(frames);
    const hasChanges = Object.keys(regions).length > 0;
    if (hasChanges || !more) player.update(regions);
    runCues(cues, player.stage);
    // Python's work waits for the paint, as the two may share a core.
    if (more && (hasChanges || frames.length)) painted().then(() => send(["slice", number]));
    else if (more) send(["slice", number]);
  });
  model.on("remove", () => {
    closed.abort();
    search?.ended.abort();
    player.stop();
  });
  paint(model.first);
  send(["hello"]);
}

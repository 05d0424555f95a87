// The Panel component. It shows the regions that Python sends, and keeps focus, dialogs and plots in order.
import { runCues } from "./cues.js";
import { hopPawns } from "./hop.js";
import { listen } from "./input.js";
import { regionPainter } from "./morph.js";
import { Player } from "./player.js";
import { Search } from "./search.js";

/**
 * @typedef {{regions: Record<string, string>, cues: import("./cues.js").Cue[],
 *   frames: import("./player.js").Frame[], more: boolean, cut: boolean, number: number}} Drawing
 * @typedef {{first: Record<string, string>, plots: {name: string}[], get_child(name: string): (HTMLElement | undefined)[],
 *   send_msg(message: unknown): void, on(event: string, handler: (drawing: Drawing) => void): void}} Model
 * @typedef {{layout?: object, render(): void, update_layout(): void, request_repaint?(): void}} PlotView
 * @typedef {{on_child_render(name: string, handler: () => void): void, render_children(): void,
 *   after_resize?(): void, child_views: PlotView[]}} View
 */

/**
 * Panel builds a plot and Python draws its place, in either order. A plot with no place waits in the wings.
 * @param {HTMLElement} root @param {HTMLElement} wings @param {Model} model @param {View} view
 */
function plotPlacer(root, wings, model, view) {
  /** @type {[string, HTMLElement | undefined][]} */
  let built = [];
  // A canvas does not know currentColor, so the colour of the text is worked out for it.
  const ink = () => {
    const slot = root.querySelector("[data-plot]");
    const colour = slot && getComputedStyle(slot).color;
    if (!colour || colour === root.style.getPropertyValue("--plot-ink")) return;
    root.style.setProperty("--plot-ink", colour);
    for (const plot of view.child_views) if (plot.layout) plot.request_repaint?.();
  };
  root.addEventListener("transitionend", ({ propertyName }) => propertyName === "color" && ink());
  const place = () => {
    for (const [name, plot] of built) {
      const slot = root.querySelector(`[data-plot="${CSS.escape(name)}"]`) ?? wings;
      if (plot && plot.parentNode !== slot) slot.append(plot);
    }
    ink();
  };
  const collect = () => {
    built = model.get_child("plots").map((plot, n) => [model.plots[n].name, plot]);
    place();
    // Drawing one plot measures them all, so each must have a layout before the first is drawn.
    for (const plot of view.child_views.filter((child) => !child.layout)) {
      plot.render();
      plot.update_layout();
    }
  };
  // Panel's own "plots" event comes a moment later, and a resize in that moment would measure an undrawn plot.
  view.on_child_render("plots", () => {
    collect();
    view.render_children();
  });
  // A plot that was still being built when its page was left is never drawn, and must not be measured.
  view.after_resize = () => {
    if (view.child_views.every((plot) => plot.layout)) Object.getPrototypeOf(view).after_resize.call(view);
  };
  collect();
  return place;
}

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

/** @param {{model: Model, view: View, el: HTMLElement}} panel */
export function render({ model, view, el }) {
  const root = Object.assign(document.createElement("div"), { className: "root", tabIndex: -1 });
  const announcer = Object.assign(document.createElement("div"), { className: "sr-only" });
  announcer.setAttribute("aria-live", "polite");
  root.dataset.lmSuppressShortcuts = "true";
  const wings = Object.assign(document.createElement("div"), { className: "wings", inert: true });
  el.append(root, announcer, wings);
  const closed = new AbortController();
  const paintRegions = regionPainter(root);
  const keepFocus = focusKeeper(root);
  const placePlots = plotPlacer(root, wings, model, view);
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
    placePlots();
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
    if (Object.keys(regions).length || !more) player.update(regions);
    runCues(cues, player.stage);
    if (more) send(["slice", number]);
  });
  model.on("remove", () => {
    closed.abort();
    search?.ended.abort();
    player.stop();
  });
  paint(model.first);
  send(["hello"]);
}

/**
 * From the address to what is on screen. The door draws home, set-up and rules itself; Python draws on the stage.
 *
 * Every game comes to the stage the same way: Python turns a table, a link or a file into an entry, the door stores
 * that, and the address becomes `#/game/ID`. What Python refuses leaves the screen before it as it was.
 */
import { prefer } from "../runtime/boot.js";
import { claimView, inOwnSeat, takeIn } from "./arrivals.js";
import { pushAddress, replaceAddress } from "./back.js";
import { stayAwake } from "./device.js";
import { handOverPrediction, showEarly, takeLanguageOf } from "./early.js";
import { showStatus, waitingView } from "./frame.js";
import { homeView } from "./home.js";
import { entryOf } from "./library.js";
import { dismissPassing, refuse } from "./notices.js";
import { sitDown, standUp } from "./play.js";
import { rulesView } from "./preview.js";
import { ask, Refusal, status } from "./python.js";
import { setupView } from "./setup.js";
import { closeShare } from "./share.js";
import { gameOn, today, todaysId, todaysTable } from "./today.js";
import { facts, hasTemplate, nameTab, part, say, template, word } from "./words.js";

/** @type {string | undefined} The route that is on screen, or was when the present wait began. */
let shown;
/** @type {{route: string, title: import("./words.js").Both} | undefined} What Python has on the stage. */
let staged;
/** @type {(() => HTMLElement) | undefined} Draws the door's present view. */
let drawView;
/** Counts navigations, so that a slow answer to an earlier one is dropped. */
let visit = 0;
let isSettled = false;
let retry = () => {};
/** @type {typeof import("./live/pages.js") | undefined} Loaded when someone goes live. */
let live;

/** @param {() => void} startPython */
export function startRouting(startPython) {
  retry = startPython;
  addEventListener("hashchange", () => navigate());
  navigate();
}

/** @param {string} route */
export function go(route) {
  pushAddress(`#/${route}`);
  navigate();
}

/**
 * Ask Python for a new game, and open it. The question lives in the history, so a reload while waiting keeps it.
 * @param {string} question
 * @param {object} given
 */
function begin(question, given) {
  pushAddress("#/new", { question, given });
  navigate();
}

/** @param {object} table What the set-up screen chose, for a new room. */
function goLive(table) {
  pushAddress("#/live/new", { table });
  navigate();
}

/** @param {string} route The page on the stage has a new address. */
export function rename(route) {
  if (!staged || staged.route === route) return;
  if (location.hash === `#/${staged.route}`) replaceAddress(`#/${(shown = route)}`);
  staged.route = route;
}

/** Have Python draw the present route again, from what is stored. */
export function reopen() {
  staged = undefined;
  navigate();
}

/** Python has ended. The door's own screens go on working. */
export function stageLost() {
  const wasNeeded = staged !== undefined || document.querySelector(".waiting") !== null;
  staged = undefined;
  if (wasNeeded) navigate();
}

/** Draw the door's view again, in another language. */
export function redraw() {
  part(document, "view").replaceChildren(...(drawView ? [drawView()] : []));
  nameTab(drawView ? document.querySelector("h1")?.dataset.title : say(staged?.title));
  showStatus();
}

/** @param {number} [start] The step from which to show a saved game. */
async function navigate(start) {
  const mine = ++visit;
  const route = currentRoute();
  isSettled = false;
  dismissPassing();
  closeShare();
  try {
    await follow(route, () => mine === visit, start);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (mine === visit) await turnBack(route, error);
  }
  if (mine === visit) isSettled = true;
}

/**
 * Follow another route in place of the present one.
 * @param {string} route
 * @param {number} [start]
 */
function redirect(route, start) {
  history.replaceState(null, "", `#/${route}`);
  return navigate(start);
}

function currentRoute() {
  return location.hash.replace(/^#\/?/, "");
}

/**
 * @param {string} route
 * @param {Refusal} refusal
 */
async function turnBack(route, refusal) {
  history.replaceState(null, "", `#/${shown === route ? "" : (shown ?? "")}`);
  shown = undefined;
  await navigate();
  refuse(refusal.text);
}

/**
 * @param {string} route
 * @param {() => boolean} stillWanted
 * @param {number} [start]
 * @returns {Promise<void>}
 */
async function follow(route, stillWanted, start) {
  const path = route.toLowerCase().replace(/(\/|\s|%20)+$/, "");
  const [first, second] = path.split(/[/?]/);
  const view = doorView(path);
  prefer(openingAt(path));
  if (first === "live" && facts.live) return followLive(route, stillWanted);
  live?.leave(route);
  if (view) return showDoor(route, view);
  if (staged?.route === route) return showStage(route);
  if (path === "today" && todaysId()) return redirect(`game/${todaysId()}`);

  if (first === "game" || first === "replay") {
    const title = await waitFor(sitDown(second, first === "replay" ? 0 : start, first === "replay"), stillWanted);
    staged = { route, title };
  } else if (facts.classroom.includes(first)) {
    takeLanguageOf(route);
    await waitFor(ask("lesson", { route }), stillWanted);
    staged = { route, title: word("LESSONS") };
  } else {
    const added = facts.editions.find((edition) => edition.route === path);
    /** @type {import("./arrivals.js").Arrival | import("./arrivals.js").Edition} */
    const arrival = added ?? (await waitFor(askForGame(first, route).then(inOwnSeat), stillWanted));
    if (!stillWanted()) return;
    const enter = () => {
      const kept = takeIn(arrival);
      if ("entry" in arrival) staged = undefined; // it may be the game on the stage, carried further
      return redirect(kept.route, kept.start);
    };
    return "claim" in arrival ? showDoor(route, () => claimView(arrival, enter)) : enter();
  }
  if (stillWanted()) showStage(route);
  else if (isSettled && drawView) clearStage(); // Python drew a page that nobody waits for any more
  else if (isSettled) navigate();
}

/**
 * A room keeps one address, which shows the lobby or the game as the host moves on.
 * @param {string} route
 * @param {() => boolean} stillWanted
 * @returns {Promise<void>}
 */
async function followLive(route, stillWanted) {
  part(document, "view").inert = true; // a second tap on Play live would open a second room
  live ??= await import("./live/pages.js").catch(() => undefined);
  if (!live) throw new Refusal(word("LIVE_NOT_LOADED"));
  if (!stillWanted()) return;
  const page = await live.pageAt(route, () => navigate());
  if (!stillWanted()) return;
  if ("view" in page) return showDoor(route, page.view);
  if ("redirect" in page) {
    history.replaceState(null, "", `#/${page.redirect}`);
    return follow(page.redirect, stillWanted);
  }
  if (staged?.route !== route) await waitFor(ask("live", { do: "screen" }), stillWanted);
  staged = { route, title: facts.games[page.game].title };
  if (stillWanted()) showStage(route);
}

/**
 * @param {string} path
 * @returns {(() => HTMLElement) | undefined}
 */
function doorView(path) {
  if (path === "") return () => homeView(begin, go);
  if (Object.hasOwn(facts.games, path)) return () => setupView(path, (table) => begin("set_up", table), goLive);
  const game = path.replace(/\/rules$/, "");
  if (Object.hasOwn(facts.games, game)) return () => rulesView(game);
  return hasTemplate(`page/${path}`) ? () => template(`page/${path}`) : undefined;
}

/**
 * The game or the kind of lesson that an address leads to, as far as it shows. `warm_up.py` names them.
 * @param {string} path
 * @returns {string}
 */
function openingAt(path) {
  const [first, second] = path.split(/[/?]/);
  if (first === "game" || first === "replay") return entryOf(second)?.game ?? "";
  if (facts.classroom.includes(first)) return facts.lessons[second] ?? Object.values(facts.lessons)[0];
  if (first === "today") return gameOn(today()) ?? "";
  if (first === "new") return history.state?.given?.game ?? "";
  return facts.editions.find(({ route }) => route === path)?.game ?? first;
}

/**
 * @param {string} first
 * @param {string} route
 */
function askForGame(first, route) {
  if (["open", "turn", "challenge"].includes(first) || /^edition\/\d+\//i.test(route)) return ask("read_link", { link: `#/${route}` });
  if (first === "today" && facts.daily.length) return ask("today", todaysTable());
  if (first === "new" && history.state?.question) return ask(history.state.question, history.state.given);
  throw new Refusal(word("NO_SUCH_PAGE"));
}

function waitingScreen() {
  const view = waitingView(retry);
  void showEarly(view, currentRoute());
  return view;
}

/**
 * A quick answer comes with no waiting screen, which would only flash.
 * @template T
 * @param {Promise<T>} answer
 * @param {() => boolean} stillWanted
 */
async function waitFor(answer, stillWanted) {
  const wait = () => {
    if (stillWanted() && !(status.ready && document.querySelector(".waiting"))) show("door", waitingScreen);
  };
  const timer = status.ready ? setTimeout(wait, 300) : void wait();
  part(document, "view").inert = !document.querySelector(".waiting"); // a second tap on Start would start a second game
  try {
    return await answer;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} route
 * @param {() => HTMLElement} view
 */
function showDoor(route, view) {
  clearStage();
  show("door", view);
  document.body.dataset.route = shown = route;
}

function clearStage() {
  if (staged) standUp();
  staged = undefined;
}

/** @param {string} route */
function showStage(route) {
  show(/^(game|replay|live|together)\//i.test(route) ? "game" : "lesson", undefined);
  void handOverPrediction(route);
  document.body.dataset.route = shown = route;
}

/**
 * @param {"door" | "lesson" | "game"} scene
 * @param {(() => HTMLElement) | undefined} view
 */
function show(scene, view) {
  const isFirst = document.body.dataset.scene === undefined;
  document.body.dataset.scene = scene;
  drawView = view;
  part(document, "view").inert = false;
  redraw();
  scrollTo(0, 0);
  stayAwake();
  if (!isFirst) document.querySelector("h1")?.focus({ preventScroll: true });
}

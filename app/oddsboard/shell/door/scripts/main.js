/** Opens the door, and starts Python behind it. */
import { guardTaps } from "../js/taps.js";
import { offline } from "../runtime/offline.js";
import { keepStorage, watchDevice } from "./device.js";
import { drawFrame, showOffline, showStatus } from "./frame.js";
import { listSaves } from "./home.js";
import { add, GAMES } from "./library.js";
import { dismiss, notify } from "./notices.js";
import { serveGames } from "./play.js";
import { ask, listen, start, status } from "./python.js";
import { dropPythonsRoom, serveRooms } from "./rooms.js";
import { go, redraw, rename, reopen, stageLost, startRouting } from "./router.js";
import { applySettings, change, onSettings, settings } from "./settings.js";
import { keysUnder, onOtherTab, onTrouble, read, write } from "./storage.js";
import { watchTheDate } from "./today.js";
import { facts, word } from "./words.js";

/** Where Python's pages keep what they need, such as a class's data. */
const KEPT = "kept/";

/** @type {ReturnType<typeof offline> | undefined} */
let offlineCopy;
/** @type {string | null} */
let storageTrouble = null;

function greeting() {
  const kept = Object.fromEntries(keysUnder(KEPT).map((key) => [key, read(KEPT + key)]));
  return { root: location.origin + location.pathname, settings, kept, notebooks: facts.notebooks };
}

function startPython() {
  start(greeting, () => {
    showStatus();
    if (status.failure?.kind === "crash") {
      dropPythonsRoom();
      stageLost();
    }
    if (status.ready) offlineCopy ??= offline({ onState: onOfflineState });
  });
}

/** @param {string} state */
function onOfflineState(state) {
  showOffline(state);
  if (state === "update") offerUpdate("UPDATE_WAITS");
}

/**
 * The stylesheet keeps this notice off a game or a lesson.
 * @param {string} message
 */
function offerUpdate(message) {
  const run = async () => (await offlineCopy?.update()) || offerUpdate("UPDATE_NEEDS_ONE_TAB");
  notify("update", { text: word(message), lasting: true, action: { label: word("UPDATE"), run } });
}

onTrouble((trouble) => {
  if (!trouble && document.body.dataset.scene !== "door") keepStorage();
  if (trouble === storageTrouble) return;
  storageTrouble = trouble;
  if (!trouble) return dismiss("storage");
  notify("storage", { text: word(trouble === "full" ? "STORAGE_FULL" : "STORAGE_BLOCKED"), urgent: true, lasting: true });
});

onOtherTab((key, text) => {
  if (key.startsWith(GAMES)) listSaves();
  if (key.startsWith(KEPT) && status.ready) ask("kept", { key: key.slice(KEPT.length), text });
});

let fromPython = false;
onSettings((changes) => {
  if (status.ready && !fromPython) ask("settings", { changes });
  drawFrame();
  if (changes.language) redraw();
});

listen({
  go: ({ route }) => go(route),
  rename: ({ route }) => rename(route),
  play: ({ entry }) => go(`game/${add(entry)}`),
  visit: ({ address }) => location.assign(address),
  keep: ({ key, text }) => write(KEPT + key, text),
  settings({ changes }) {
    fromPython = true;
    change(changes);
    fromPython = false;
  },
});

applySettings();
drawFrame();
startPython();
guardTaps(document.body);
watchDevice();
watchTheDate();
serveGames({ rename, reopen });
serveRooms();
startRouting(() => (status.failure?.kind === "gone" ? location.reload() : startPython()));

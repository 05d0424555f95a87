/* global marks */
// A visitor in a hurry: presses Start as soon as it is drawn, and skips any opening animation.
// `marks` gets the times since the page was asked for.
window.marks = {};
const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

/** A visible button in the page or in any shadow root below it. Looking must take little from the page. */
function button(root, name) {
  for (const element of root.querySelectorAll("button, [class^=bk-]")) {
    const isIt = element.localName === "button" && element.textContent.trim().startsWith(name);
    const found = isIt ? element : element.shadowRoot && button(element.shadowRoot, name);
    if (found && !found.disabled && found.checkVisibility({ visibilityProperty: true })) return found;
  }
}

async function shown(name) {
  while (!button(document, name)) {
    button(document, "Skip")?.click();
    await new Promise((done) => setTimeout(done, 15));
  }
  marks.offered = performance.now(); // what is fetched from here on, such as a judge, was not needed for it
  await painted();
  return performance.now();
}

/** The board or a lesson's scene, as the waiting screen shows it. */
async function pictured() {
  while (!document.querySelector(".early") && !marks.ready) await new Promise((done) => setTimeout(done, 15));
  await painted();
  marks.picture = performance.now();
}

if (location.hash.startsWith("#/lessons/")) {
  pictured();
  shown("Lock").then((ready) => (marks.ready = ready));
} else if (location.hash) {
  shown("Start").then(async (door) => {
    marks.door = door;
    button(document, "Start").click();
    pictured();
    marks.ready = await shown("Roll");
  });
}

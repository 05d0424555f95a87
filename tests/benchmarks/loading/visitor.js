// A visitor in a hurry: presses Start as soon as it is drawn, and skips any opening animation.
// `marks` gets the times since the page was asked for.
window.marks = {};
const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

/** A visible button in the page or in any shadow root below it. */
function button(root, name) {
  for (const element of root.querySelectorAll("*")) {
    const isIt = element.localName === "button" && element.textContent.trim().startsWith(name);
    const found = isIt ? element : element.shadowRoot && button(element.shadowRoot, name);
    if (found?.checkVisibility({ visibilityProperty: true })) return found;
  }
}

async function shown(name) {
  while (!button(document, name)) {
    button(document, "Skip")?.click();
    await new Promise((done) => setTimeout(done, 15));
  }
  await painted();
  return performance.now();
}

if (location.hash) {
  shown("Start").then(async (door) => {
    button(document, "Start").click();
    window.marks = { door, ready: await shown("Roll") };
  });
}

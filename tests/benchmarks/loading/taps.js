// Times each tap on a game's screen, from the browser's own stamp on the click to the end of a painted frame:
// the first with any change (`felt`), and the first with Python's answer (`answered`).
window.taps = [];
addEventListener(
  "click",
  (event) => {
    const root = event.composedPath()[0].getRootNode();
    const tap = {};
    const note = (name) => {
      tap[name] ??= new Promise((done) =>
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - event.timeStamp))),
      );
    };
    window.taps.push(
      new Promise((resolve) => {
        const watcher = new MutationObserver((changes) => {
          note("felt");
          if (changes.every((change) => change.attributeName === "data-sent" || change.target.closest?.(".odds, .win-chance, .after"))) return;
          note("answered");
          watcher.disconnect();
          resolve(Promise.all([tap.felt, tap.answered]));
        });
        watcher.observe(root, { subtree: true, childList: true, attributes: true });
      }),
    );
  },
  true,
);

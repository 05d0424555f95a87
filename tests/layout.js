// Finds text that is cut off, spills out of its button or lies over other text, and wrapped figures.
// layout.py runs it in a page.
(longNames) => {
  const SLACK = 1.5;
  /** What is laid over the rest on purpose. Text can only collide with text in the same layer. */
  const LAYERS = ".scene:not(.open), .toast, svg.moving";
  /** What is not for reading: pictures cropped to a frame, an SVG's spare parts, and a strip that runs off its end. */
  const NOT_READ = ".sr-only, textarea, .cover, defs, symbol, .strip";
  /** A number of its own, which a code or an address is not. */
  const FIGURE = /(?<![\w/#=-])[$₩]?\d[\d,.]*[\d%](?![\w/-])/g;
  const styles = new Map();
  const styleOf = (element) => styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const parentOf = (node) => node.parentElement ?? node.getRootNode().host;
  const within = (root) => [...root.querySelectorAll("*")].flatMap((e) => [e, ...(e.shadowRoot ? within(e.shadowRoot) : [])]);
  const elements = within(document);
  const dialog = elements.findLast((element) => element.matches("dialog[open]"));
  const cut = (a, b) => ({
    left: Math.max(a.left, b.left), top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right), bottom: Math.min(a.bottom, b.bottom),
  });
  const beyond = (box, frame, low, high) => box[low] < frame[low] - SLACK || box[high] > frame[high] + SLACK;
  const faults = new Set();
  const lines = [];

  /** Walk out from a line of text through all that could hide it. */
  function place(element, text, line) {
    let [seen, reach, layer] = [line, { ...line }, undefined];
    for (let outer = element; outer; outer = parentOf(outer)) {
      const style = styleOf(outer);
      if (style.clipPath === "inset(50%)") return; // only for screen readers
      if (style.display === "contents" || (outer instanceof SVGElement && outer.ownerSVGElement)) continue;
      if (outer.matches(LAYERS) || /fixed|sticky/.test(style.position)) layer ??= outer;
      const isButton = outer.matches("button, .button");
      if (style.overflowX === "visible" && style.overflowY === "visible" && !isButton) continue;
      const frame = outer.getBoundingClientRect();
      if (isButton && (beyond(reach, frame, "left", "right") || beyond(reach, frame, "top", "bottom"))) {
        if (style.overflowX === "visible") faults.add(`"${text}" spills out of its button`);
      }
      for (const [overflow, low, high, scrolled] of [
        [style.overflowX, "left", "right", outer.scrollLeft],
        [style.overflowY, "top", "bottom", outer.scrollTop],
      ]) {
        if (overflow === "visible") continue;
        // A scene is taken in at a glance, so one that must be scrolled is cut off.
        const scrolls = /auto|scroll/.test(overflow) && !outer.closest(".scene");
        const dotted = style.textOverflow === "ellipsis" && low === "left";
        const lost = scrolls
          ? reach[low] + scrolled < frame[low] - SLACK
          : beyond(reach, frame, low, high) || (dotted && reach.right > frame.right + 0.05);
        if (lost && !(style.textOverflow === "ellipsis" && longNames.some((name) => outer.textContent.includes(name)))) {
          faults.add(`"${text}" is cut off by ${outer.localName}.${outer.classList[0] ?? ""}`);
        }
        [reach[low], reach[high]] = [Math.max(reach[low], frame[low]), Math.min(reach[high], frame[high])];
        if (reach[low] > reach[high]) [reach[low], reach[high]] = [frame[low], frame[low]];
        seen = cut(seen, { ...seen, [low]: frame[low], [high]: frame[high] });
      }
      if (outer === dialog) break;
    }
    if (reach.right > innerWidth + SLACK || reach.left < -SLACK) faults.add(`"${text}" is off the side of the window`);
    lines.push({ ...seen, text, element, layer });
  }

  const range = document.createRange();
  for (const element of elements) {
    const texts = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if (!texts.length || (dialog && !dialog.contains(element)) || element.closest(NOT_READ)) continue;
    if (!element.checkVisibility({ checkVisibilityCSS: true, checkOpacity: true })) continue;
    if (element.getRootNode().host?.className.includes("bk-") && !element.closest(".root")) continue; // a plot's own parts
    for (const node of texts) {
      for (const { 0: figure, index } of node.data.matchAll(FIGURE)) {
        range.setStart(node, index);
        range.setEnd(node, index + figure.length);
        const [first, ...rest] = [...range.getClientRects()].filter(({ width }) => width > 1);
        if (rest.some(({ top }) => top > first.top + first.height / 2)) faults.add(`"${figure}" is wrapped`);
      }
      range.selectNodeContents(node);
      for (const { left, right, top, bottom, width, height } of range.getClientRects()) {
        // A line's box is taller than its letters.
        const line = { left, right, top: top + height * 0.22, bottom: bottom - height * 0.22 };
        if (width > 1) place(element, node.data.trim().slice(0, 40), line);
      }
    }
  }
  lines.forEach((a, index) => {
    for (const b of lines.slice(index + 1)) {
      if (a.layer !== b.layer || a.element === b.element) continue;
      const shared = cut(a, b);
      if (shared.right - shared.left > SLACK && shared.bottom - shared.top > SLACK) faults.add(`"${a.text}" lies over "${b.text}"`);
    }
  });
  return [...faults];
};

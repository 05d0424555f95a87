// Change the page to match new markup, keeping focus, scroll positions and running animations.

/** @param {Node} node */
function identity(node) {
  const key = node instanceof Element ? (node.getAttribute("data-key") ?? node.getAttribute("data-region") ?? node.id) : "";
  return `${node.nodeName} ${key}`;
}

/** @param {Element} old @param {Element} fresh */
function copyAttributes(old, fresh) {
  const changed = (/** @type {string} */ name) => old.getAttribute(name) !== fresh.getAttribute(name);
  // What someone is typing stays, unless Python gives the field another value.
  if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement) {
    if (changed("value") && old.type !== "file" && old.value !== fresh.value) old.value = fresh.value;
    if (changed("checked") || old.hasAttribute("data-send")) old.checked = fresh.checked;
  }
  if (old instanceof HTMLTextAreaElement && old.textContent !== fresh.textContent) old.value = fresh.textContent ?? "";
  if (old instanceof HTMLOptionElement && changed("selected")) old.selected = fresh.hasAttribute("selected");
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (name === "open" || !changed(name)) continue;
    const value = fresh.getAttribute(name);
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
}

/** @param {Element} parent @param {Element} model */
function morphChildren(parent, model) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) spare.set(identity(node), [...(spare.get(identity(node)) ?? []), node]);
  const pairs = [...model.childNodes].map((fresh) => ({ fresh, old: spare.get(identity(fresh))?.shift() }));
  for (const unused of spare.values()) unused.forEach((node) => node.remove());
  let next = parent.firstChild;
  for (const { fresh, old } of pairs) {
    if (old && old === next) next = old.nextSibling;
    else parent.insertBefore(old ?? fresh, next);
    if (old instanceof Element && fresh instanceof Element) {
      if (old.hasAttribute("data-static")) continue;
      copyAttributes(old, fresh);
      if (!old.hasAttribute("data-region")) morphChildren(old, fresh);
    } else if (old && old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  }
}

/**
 * Keeps the markup of every region, since a region that comes back is not sent again.
 * @param {HTMLElement} root
 * @returns {(changes: Record<string, string>) => void}
 */
export function regionPainter(root) {
  /** @type {Record<string, string>} */
  const markup = {};
  /** @type {WeakMap<Element, string>} */
  const painted = new WeakMap();
  /** @param {Element} element @param {string} wanted */
  function paint(element, wanted) {
    if (painted.get(element) !== wanted) {
      const model = /** @type {Element} */ (element.cloneNode(false));
      model.innerHTML = wanted;
      morphChildren(element, model);
      painted.set(element, wanted);
    }
    for (const region of element.querySelectorAll("[data-region]")) {
      if (root.contains(region)) paint(region, markup[region.getAttribute("data-region") ?? ""] ?? "");
    }
  }
  return (changes) => paint(root, Object.assign(markup, changes)[""] ?? "");
}

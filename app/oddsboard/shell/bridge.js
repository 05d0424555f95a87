/** Carries messages between the front door's scripts and Python, and shows Python's current page. */

/** @param {{model: any}} view */
export function render({ model }) {
  const holder = document.createElement("div");
  const show = () => holder.replaceChildren(...model.get_child("pages"));
  const forward = (/** @type {Event} */ event) => model.send_msg(/** @type {CustomEvent<string>} */ (event).detail);

  addEventListener("oddsboard:to-python", forward);
  model.on("remove", () => removeEventListener("oddsboard:to-python", forward));
  model.on("msg:custom", (/** @type {string} */ detail) => {
    dispatchEvent(new CustomEvent("oddsboard:to-door", { detail }));
  });
  model.on("pages", show);
  show();
  return holder;
}

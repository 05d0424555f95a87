/** @param {{model: any}} view */
export function render({ model }) {
  return Object.assign(document.createElement("p"), { textContent: model.text });
}

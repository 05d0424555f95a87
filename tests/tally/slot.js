/** @param {{model: any}} view */
export function render({ model }) {
  const root = document.createElement("div");
  root.append(...model.get_child("objects"));
  return root;
}

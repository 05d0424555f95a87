/** @param {{model: any}} view */
export function render({ model }) {
  /** @type {unknown[]} */
  const echoes = [];
  Object.assign(window, { tally: model, echoes });
  const button = Object.assign(document.createElement("button"), { textContent: "Tap" });
  const count = Object.assign(document.createElement("output"), { textContent: "0" });
  button.onclick = () => model.send_msg({ do: "echo", value: "tap" });
  model.on("msg:custom", (/** @type {{echo: unknown}} */ { echo }) => {
    echoes.push(echo);
    count.textContent = String(echoes.filter((value) => value === "tap").length);
    if (echo === "ping") model.send_msg({ do: "echo", value: "pong" });
  });
  model.send_msg({ do: "echo", value: "hello" });
  const root = document.createElement("div");
  root.append(button, count);
  return root;
}

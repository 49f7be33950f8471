// Shows what the kernel sends, and sends back clicks. The kernel knows the rules and draws the board.

const LABELS = { pass: "Pass", undo: "Undo", "play-on": "Play on", resign: "Resign" };

function append(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function render({ model, el }) {
  const root = append(el, "div", { className: "go9-session" });
  const board = append(root, "div", { className: "go9-board" });
  const status = append(root, "p", { role: "status" });
  const bar = append(root, "div", { className: "go9-buttons" });
  const send = (action) => model.send({ action, events: model.get("_shown").events });

  board.addEventListener("click", ({ target }) => {
    if (target.dataset.point && model.get("_shown").open) send(target.dataset.point);
  });
  const buttons = Object.entries(LABELS).map(([value, label]) => {
    const button = append(bar, "button", { type: "button", value });
    button.addEventListener("click", () => {
      // Resigning cannot be undone, so it takes a second click.
      if (value === "resign" && button.textContent === label) button.textContent = "Really resign?";
      else send(value);
    });
    button.addEventListener("blur", () => (button.textContent = label));
    return button;
  });

  function draw() {
    const shown = model.get("_shown");
    board.innerHTML = shown.svg;
    board.dataset.toPlay = shown.open ? shown.color : "";
    status.textContent = shown.status;
    for (const button of buttons) {
      button.textContent = LABELS[button.value];
      button.disabled = !shown.actions.includes(button.value);
    }
  }

  draw();
  model.on("change:_shown", draw);
  return () => model.off("change:_shown", draw);
}

export default { render };

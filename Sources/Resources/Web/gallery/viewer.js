/** The dialog that shows one item large. */
class Viewer {
  #dialog = byID("viewer");
  #player = new Player();
  #items = [];
  #item;

  /** `onClose` gets the item that was last on show. */
  constructor(onClose) {
    byID("previous").addEventListener("click", () => this.#move(-1));
    byID("next").addEventListener("click", () => this.#move(1));
    byID("close").addEventListener("click", () => this.#dialog.close());
    this.#dialog.addEventListener("keydown", (event) => this.#press(event));
    this.#dialog.addEventListener("click", ({ target, clientX, clientY }) => {
      const { left, top, right, bottom } = this.#dialog.getBoundingClientRect();
      const isOutside = clientX < left || clientX > right || clientY < top || clientY > bottom;
      if (target === this.#dialog && isOutside) this.#dialog.close();
    });
    this.#dialog.addEventListener("close", () => {
      if (this.isOpen) return;
      this.#player.reset();
      document.body.append(byID("errors"));
      onClose(this.#item);
    });
  }

  get isOpen() {
    return this.#dialog.open;
  }

  /** Sets the items to step through. The open one stays open for as long as it is among them. */
  update(items) {
    this.#items = items;
    if (!this.isOpen) return;
    const item = items.find(({ name }) => name === this.#item.name);
    if (item) this.#show(item);
    else this.#dialog.close();
  }

  open(item) {
    byID("viewer-picture").classList.add("waiting");
    this.#show(item);
    // Whatever is outside a modal dialog can be neither read nor reached.
    this.#dialog.append(byID("errors"));
    this.#dialog.showModal();
  }

  #move(count) {
    const { length } = this.#items;
    this.#show(this.#items[(this.#items.indexOf(this.#item) + count + length) % length]);
  }

  #show(item) {
    this.#item = item;
    dressPicture(byID("viewer-picture"), item);
    this.#player.load(item);
    byID("viewer-name").textContent = item.name;
    byID("position").textContent = `${this.#items.indexOf(item) + 1} of ${this.#items.length}`;
    byID("previous").disabled = byID("next").disabled = this.#items.length < 2;
    byID("words").textContent = item.altText;
    const { under, over, size } = sources(item.pictures);
    byID("original").href = under ? `?${new URLSearchParams({ image: item.name })}` : over;
    const source = item.source ? [["source", item.source]] : [];
    const look = item.isStandIn ? [["look", "A stand-in. The app draws this one itself."]] : [];
    const facts = [...source, ...look, ...Object.entries(item.facets), ["size", `${size.join(" × ")} px`]];
    byID("facts").replaceChildren(
      ...facts.flatMap(([key, value]) => [element("dt", {}, facetLabel(key)), element("dd", {}, value)]),
    );
    byID("findings").replaceChildren(
      ...item.findings.map(({ rule, severity, message }, index) => {
        const badge = element("span", { className: `badge ${severity}` }, `${index + 1} · ${rule}`);
        return element("li", {}, badge, element("p", {}, `${severity}: ${message}`));
      }),
    );
  }

  #press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const actions = { ",": () => this.#player.step(-1), ".": () => this.#player.step(1) };
    // A control that has its own use for a key keeps it.
    if (!event.target.matches("input, select")) {
      actions.ArrowLeft = () => this.#move(-1);
      actions.ArrowRight = () => this.#move(1);
    }
    if (!event.target.matches("button, select")) actions[" "] = () => this.#player.toggle();
    if (!actions[event.key]) return;
    event.preventDefault();
    actions[event.key]();
  }
}

/** The sections and their rows. They outlast an update, which keeps the scroll position and the focus. */
class Grid {
  static #gap = 12;

  #root = byID("grid");
  /** What is on show, by a key that the next update gives it too. */
  #parts = new Map();
  /** From the top. */
  #rows = new Map();
  #content = [[], false];
  #width = 0;
  #onOpen;
  #nearby = new IntersectionObserver(
    (entries) => entries.forEach(({ target, isIntersecting }) => this.#rows.get(target)?.setNear(isIntersecting)),
    { rootMargin: "100% 0px" },
  );

  constructor(onOpen) {
    this.#onOpen = onOpen;
    this.#root.style.setProperty("--gap", `${Grid.#gap}px`);
    this.#root.addEventListener("keydown", (event) => this.#press(event));
    addEventListener("resize", () => this.#root.clientWidth !== this.#width && this.show(...this.#content));
  }

  /** `sections` are as `arrange` gives them. */
  show(sections, isCloseUp) {
    this.#content = [sections, isCloseUp];
    this.#width = this.#root.clientWidth;
    const [oldParts, oldRows] = [this.#parts, this.#rows];
    [this.#parts, this.#rows] = [new Map(), new Map()];
    const part = (path, make) => {
      const key = JSON.stringify(path);
      return made(this.#parts, key, () => oldParts.get(key) ?? make());
    };

    const nodes = sections.map(({ alert, source, strips }) => {
      const section = part([alert], () => this.#makeSection());
      section.head.hidden = alert === "";
      setText(section.name, alert);
      setText(section.place, place({ source }));
      setBadge(section.badge, strips.flatMap(({ items }) => items.flatMap((item) => item.findings)));
      const lines = strips.flatMap((strip) => {
        const rows = this.#layOut(strip, isCloseUp, (index) => part([alert, strip.title, index], () => new Row(this.#onOpen)));
        return strip.title ? [part([alert, strip.title], () => element("h3", {}, strip.title)), ...rows] : rows;
      });
      setChildren(section.node, [section.head, ...lines]);
      return section.node;
    });
    setChildren(this.#root, nodes);
    for (const node of oldRows.keys()) if (!this.#rows.has(node)) this.#nearby.unobserve(node);
    for (const node of this.#rows.keys()) if (!oldRows.has(node)) this.#nearby.observe(node);
  }

  focus({ name }) {
    for (const row of this.#rows.values()) {
      const column = row.cells.findIndex(({ item }) => item.name === name);
      if (column >= 0) row.focus(column);
    }
  }

  /** Deals a strip's items into rows, and returns their nodes. */
  #layOut(strip, isCloseUp, rowAt) {
    const { ratio, frames } = frameStrip(strip, isCloseUp);
    const cells = strip.items.map((item, index) => ({ item, caption: strip.caption(item), frame: frames[index] }));
    const least = this.#width < 620 ? 130 : 150 + 80 * Math.min(ratio, 1.25);
    const columns = Math.max(1, Math.floor((this.#width + Grid.#gap) / (least + Grid.#gap)));
    const height = ((this.#width + Grid.#gap) / columns - Grid.#gap) / ratio;
    return Array.from({ length: Math.ceil(cells.length / columns) }, (_, index) => {
      const row = rowAt(index);
      row.node.style.cssText = `--columns: ${columns}; --stage-height: ${height}px`;
      row.show(cells.slice(index * columns, (index + 1) * columns));
      this.#rows.set(row.node, row);
      return row.node;
    });
  }

  #makeSection() {
    const [name, place, badge] = [element("h2", { dir: "auto" }), span("muted"), span("badge")];
    return { node: element("section", {}), head: element("header", {}, name, place, badge), name, place, badge };
  }

  #press(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 }[event.key];
    const row = this.#rows.get(event.target.closest(".row"));
    if (!step || !row || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const rows = [...this.#rows.values()];
    const next = rows[rows.indexOf(row) + step];
    const column = [...row.node.children].indexOf(event.target.parentNode);
    if (event.key === "ArrowUp" || event.key === "ArrowDown") next?.focus(column);
    else if (row.cells[column + step]) row.focus(column + step);
    else next?.focus(step > 0 ? 0 : Infinity);
  }
}

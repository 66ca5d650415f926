/** Makes `nodes` the children of `parent`, and leaves alone those that already are. */
function setChildren(parent, nodes) {
  const wanted = new Set(nodes);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let cursor = parent.firstChild;
  for (const node of nodes) {
    if (node === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(node, cursor);
  }
}

function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
  node.hidden = text === "";
}

function setBadge(badge, findings) {
  const hasError = findings.some(({ severity }) => severity === "error");
  badge.className = `badge ${hasError ? "error" : "warning"}`;
  setText(badge, findings.length ? counted(findings.length, "finding") : "");
}

/** One line of tiles. It always has its height, but has the tiles only while it is near the screen. */
class Row {
  node = element("ul", { className: "row" });
  /** For each tile its item, its caption and its picture's frame. */
  cells = [];
  #isNear = false;
  /** By the item's name. */
  #tiles = new Map();
  #onOpen;

  constructor(onOpen) {
    this.#onOpen = onOpen;
  }

  show(cells) {
    this.cells = cells;
    this.#fill();
  }

  setNear(isNear) {
    this.#isNear = isNear;
    this.#fill();
  }

  focus(column) {
    this.setNear(true);
    this.node.children[Math.min(column, this.cells.length - 1)].firstChild.focus();
  }

  #fill() {
    const old = this.#tiles;
    if (!this.#isNear && old.size === 0) return;
    const cells = this.#isNear || this.node.contains(document.activeElement) ? this.cells : [];
    this.#tiles = new Map(cells.map(({ item }) => [item.name, old.get(item.name) ?? this.#makeTile()]));
    for (const cell of cells) this.#dress(this.#tiles.get(cell.item.name), cell);
    setChildren(this.node, [...this.#tiles.values()].map(({ node }) => node));
  }

  #makeTile() {
    const image = (className) => element("img", { className, alt: "" });
    const picture = span("picture", image("under"), image("over"), span("marks"));
    const [badge, name, note] = [span("badge"), span("name"), span("note")];
    const foot = span("foot", span("caption", name, " ", note), badge);
    const button = element("button", { className: "tile" }, span("stage", picture), foot);
    const tile = { node: element("li", {}, button), picture, badge, name, note };
    button.addEventListener("click", () => this.#onOpen(tile.item));
    return tile;
  }

  #dress(tile, { item, caption, frame }) {
    tile.item = item;
    tile.node.title = item.name;
    showImage(tile.picture, sources(item.pictures));
    dressPicture(tile.picture, item);
    setFrame(tile.picture, frame);
    setBadge(tile.badge, item.findings);
    setText(tile.name, caption[0]);
    setText(tile.note, caption[1]);
  }
}

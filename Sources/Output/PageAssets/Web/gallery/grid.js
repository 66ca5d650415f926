/** The tiles. They outlast an update, which keeps the scroll position, the focus and the pixels. */
class Grid {
  #list = byID("grid");
  /** By the path of the item's image. */
  #tiles = new Map();
  #onOpen;

  constructor(onOpen) {
    this.#onOpen = onOpen;
    this.#list.addEventListener("keydown", (event) => this.#press(event));
  }

  /** `keys` are the facets that tell the items apart. */
  update(items, keys, revision) {
    const old = this.#tiles;
    this.#tiles = new Map(items.map(({ image }) => [image, old.get(image) ?? this.#makeTile()]));
    for (const [image, tile] of old) if (!this.#tiles.has(image)) tile.node.remove();
    for (const item of items) this.#fill(this.#tiles.get(item.image), item, keys, revision);
    let cursor = this.#list.firstChild;
    for (const { node } of this.#tiles.values()) {
      if (node === cursor) cursor = cursor.nextSibling;
      else this.#list.insertBefore(node, cursor);
    }
  }

  /** Hides all but `items`, and shapes the tiles for the middle one of their shapes. */
  show(items) {
    const shown = new Set(items);
    for (const { node, item } of this.#tiles.values()) node.hidden = !shown.has(item);
    const ratios = items.map(({ width, height }) => width / height).sort((a, b) => a - b);
    const ratio = ratios[(ratios.length - 1) >> 1] ?? 1;
    this.#list.style.setProperty("--stage-ratio", Math.max(0.45, Math.min(ratio, 2.2)));
  }

  focus(item) {
    this.#tiles.get(item.image)?.node.firstChild.focus();
  }

  #makeTile() {
    const span = (className, ...children) => element("span", { className }, ...children);
    const image = element("img", { loading: "lazy", decoding: "async" });
    const badge = span("badge");
    const picture = span("picture", image, span("marks"), badge);
    const [name, values] = [span("name"), span("values")];
    const button = element("button", { className: "tile" }, span("stage", picture), name, values);
    const tile = { node: element("li", {}, button), picture, image, badge, name, values };
    button.addEventListener("click", () => this.#onOpen(tile.item));
    return tile;
  }

  #fill(tile, item, keys, revision) {
    tile.item = item;
    setSource(tile.image, pictureURL(item.thumbnail ?? item.image, revision));
    const signature = JSON.stringify([item, keys]);
    if (signature === tile.signature) return;
    tile.signature = signature;
    dressPicture(tile.picture, item);
    const hasError = item.findings.some(({ severity }) => severity === "error");
    tile.badge.className = `badge ${hasError ? "error" : "warning"}`;
    tile.badge.textContent = counted(item.findings.length, "finding");
    tile.badge.hidden = item.findings.length === 0;
    tile.name.textContent = tile.name.title = item.name;
    const varying = item.facets.filter(([key]) => keys.includes(key));
    const place = item.source ? [item.source.split("/").at(-1)] : [];
    tile.values.textContent = [...varying.map(([, value]) => value), ...place].join(" · ");
  }

  #press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const columns = getComputedStyle(this.#list).gridTemplateColumns.split(" ").length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step) return;
    event.preventDefault();
    const tiles = [...this.#list.querySelectorAll("li:not([hidden]) > .tile")];
    tiles[tiles.indexOf(event.target) + step]?.focus();
  }
}

let items = [];
const filters = new Filters(applyFilters);
const grid = new Grid((item) => viewer.open(item));
const viewer = new Viewer((item) => grid.focus(item));

function applyFilters() {
  const shown = filters.select(items);
  const sections = arrange(shown);
  grid.show(sections, byID("close-up").checked);
  viewer.update(sections.flatMap(({ strips }) => strips.flatMap((strip) => strip.items)));
  const total = counted(items.length, "variant");
  byID("count").textContent = shown.length === items.length ? total : `${shown.length} of ${total}`;
  byID("nothing").hidden = shown.length > 0;
  byID("nothing").textContent = items.length ? "No variant matches." : "There is nothing to show.";
}

function showErrors(errors) {
  byID("errors").hidden = errors.length === 0;
  byID("errors").replaceChildren(
    ...errors.map(({ place, message }) => element("p", {}, element("code", {}, place ?? ""), message)),
  );
}

function showGallery(data) {
  showErrors(data.errors);
  // While a spec is broken, its last good pictures stay, and with them the reader's place.
  const isStale = data.errors.length > 0 && data.items.length === 0;
  byID("grid").classList.toggle("stale", isStale);
  // Past a screenful or two, the words matter more than the screen behind them.
  if (items.length === 0) byID("close-up").checked = data.items.length > 24;
  if (!isStale) items = data.items;
  filters.offer(items);
  applyFilters();
}

document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || viewer.isOpen || event.target === byID("search")) return;
  event.preventDefault();
  byID("search").focus();
});

const initial = JSON.parse(byID("data").textContent);
pictureFolder = initial.folder;
const opened = new URLSearchParams(location.search).get("image");
const alone = initial.items.find(({ name }) => name === opened);
if (alone) {
  document.title = alone.name;
  for (const node of document.body.children) node.hidden = true;
  wholeImage(alone).then((canvas) => document.body.append(canvas));
} else {
  showGallery(initial);
  if (initial.revision) follow(showGallery);
}

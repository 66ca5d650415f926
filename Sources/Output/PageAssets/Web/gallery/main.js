let gallery = { items: [] };
const filters = new Filters(applyFilters);
const grid = new Grid((item) => viewer.open(item));
const viewer = new Viewer((item) => grid.focus(item));

function applyFilters() {
  const { items, revision } = gallery;
  const shown = filters.select(items);
  grid.show(shown);
  viewer.update(shown, revision);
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
  if (!isStale) gallery = data;
  filters.offer(gallery.items);
  grid.update(gallery.items, filters.keys, gallery.revision);
  applyFilters();
}

document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || viewer.isOpen || event.target === byID("search")) return;
  event.preventDefault();
  byID("search").focus();
});

const initial = JSON.parse(byID("data").textContent);
showGallery(initial);
if (initial.revision) follow(showGallery);

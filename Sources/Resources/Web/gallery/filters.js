/** The toolbar. Its state is kept in the address, so that a view can be reloaded or shared. */
class Filters {
  #chosen = new Map();
  #offered = "";

  constructor(onChange) {
    const saved = new URLSearchParams(location.hash.slice(1));
    byID("search").value = saved.get("q") ?? "";
    byID("has-findings").checked = saved.has("findings");
    this.#chosen = new Map(saved);

    const changed = () => {
      this.#read();
      onChange();
    };
    byID("filters").addEventListener("submit", (event) => event.preventDefault());
    byID("filters").addEventListener("input", changed);
    byID("clear").addEventListener("click", () => {
      byID("search").value = "";
      byID("has-findings").checked = false;
      for (const menu of byID("facets").children) menu.value = "";
      byID("search").focus();
      changed();
    });
  }

  /** Offers the values that `items` have, keeping each choice that is still among them. */
  offer(items) {
    const facets = new Map();
    for (const [key, value] of items.flatMap((item) => Object.entries(item.facets))) {
      facets.set(key, (facets.get(key) ?? new Set()).add(value));
    }
    const menus = [...facets].map(([key, set]) => [key, [...set]]).filter(([, all]) => all[1]);
    // Rebuilding an unchanged menu would close it under the user's hand.
    if (items.length === 0 || JSON.stringify(menus) === this.#offered) return;
    this.#offered = JSON.stringify(menus);
    byID("facets").replaceChildren(...menus.map(([key, values]) => this.#menu(key, values)));
    this.#read();
  }

  /** The items that pass every filter. */
  select(items) {
    const fold = (text) => text.normalize("NFKC").toLowerCase();
    const words = fold(byID("search").value).split(/\s+/).filter(Boolean);
    const needsFindings = byID("has-findings").checked;
    return items.filter((item) => {
      if (needsFindings && item.findings.length === 0) return false;
      if ([...this.#chosen].some(([key, value]) => item.facets[key] !== value)) return false;
      if (words.length === 0) return true;
      const rules = item.findings.map((finding) => finding.rule);
      const text = fold([item.name, item.source, item.altText, ...Object.values(item.facets), ...rules].join(" "));
      return words.every((word) => text.includes(word));
    });
  }

  #menu(key, values) {
    const options = values.map((value) => element("option", { value }, value));
    const all = element("option", { value: "" }, `${facetLabel(key)}: all`);
    const menu = element("select", { className: "control", name: key }, all, ...options);
    menu.setAttribute("aria-label", facetLabel(key));
    if (values.includes(this.#chosen.get(key))) menu.value = this.#chosen.get(key);
    return menu;
  }

  #read() {
    const menus = [...byID("facets").children];
    for (const menu of menus) menu.classList.toggle("chosen", menu.value !== "");
    this.#chosen = new Map(menus.filter((menu) => menu.value).map((menu) => [menu.name, menu.value]));
    const state = new URLSearchParams(this.#chosen);
    if (byID("search").value) state.set("q", byID("search").value);
    if (byID("has-findings").checked) state.set("findings", "1");
    byID("clear").hidden = String(state) === "";
    if (String(state) !== location.hash.slice(1)) history.replaceState(null, "", `#${state}`);
  }
}

const controls = document.getElementById("controls");
const main = document.querySelector("main");

function showChosenView() {
  main.dataset.view = controls.elements.view.value;
  main.classList.toggle("zoomed", controls.elements.zoom.checked);
}

function showMatchingCases() {
  const words = controls.elements.text.value.toLowerCase().split(/\s+/);
  for (const section of main.querySelectorAll("section")) {
    const entries = [...section.querySelectorAll(".case, li")];
    for (const entry of entries) {
      const name = entry.firstElementChild.textContent.toLowerCase();
      entry.hidden = !words.every((word) => name.includes(word));
    }
    section.hidden = entries.every((entry) => entry.hidden);
  }
  document.getElementById("nothing").hidden = !!main.querySelector("section:not([hidden])");
}

// Without scripts, as some CI servers show it, the page is still a side-by-side report.
controls.hidden = false;
for (const control of controls.querySelectorAll(".segments, label.control")) {
  control.hidden = !main.querySelector(".compared");
}
controls.addEventListener("submit", (event) => event.preventDefault());
controls.addEventListener("change", showChosenView);
controls.elements.text.addEventListener("input", showMatchingCases);
main.addEventListener("input", ({ target }) => {
  target.closest(".slider").style.setProperty("--split", `${target.value}%`);
});

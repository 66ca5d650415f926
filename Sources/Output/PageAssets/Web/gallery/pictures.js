const byID = (id) => document.getElementById(id);

/** Strings among `children` become text nodes, never markup. */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "textSize" becomes "Text size". */
function facetLabel(key) {
  const words = key.replace(/[A-Z]/g, " $&").toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A live gallery's `revision` gets pictures past the browser's cache. */
function pictureURL(path, revision) {
  return path.split("/").map(encodeURIComponent).join("/") + (revision ? `?v=${revision}` : "");
}

function setSource(image, url) {
  if (image.getAttribute("src") !== url) image.src = url;
}

/** Gives a `.picture` the shape, the alt text and the outlined findings of `item`. */
function dressPicture(picture, item) {
  picture.style.setProperty("--ratio", item.width / item.height);
  picture.querySelector("img").alt = item.altText || item.name;
  const marks = new Map();
  item.findings.forEach(({ frame, severity }, index) => {
    if (!frame) return;
    // Findings on one element share an outline.
    const [left, top, width, height] = frame.map((fraction) => `${fraction * 100}%`);
    const mark = marks.get(String(frame)) ?? element("span", { className: "mark" });
    Object.assign(mark.style, { left, top, width, height });
    mark.classList.add(severity);
    mark.dataset.number = [mark.dataset.number, index + 1].filter(Boolean).join(", ");
    marks.set(String(frame), mark);
  });
  picture.querySelector(".marks").replaceChildren(...marks.values());
}

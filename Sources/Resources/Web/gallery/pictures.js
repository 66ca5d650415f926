const byID = (id) => document.getElementById(id);

/** Strings among `children` become text nodes, never markup. */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const span = (className, ...children) => element("span", { className }, ...children);

/** What `map` has for `key`, which is made the first time. */
function made(map, key, make) {
  if (!map.has(key)) map.set(key, make());
  return map.get(key);
}

const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "textSize" becomes "Text size". */
function facetLabel(key) {
  const words = key.replace(/[A-Z]/g, " $&").toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The folder of pictures, from the page. */
let pictureFolder;

/**
 * How to show the still of `pictures`, or one of its frames: the address of an image, and if that is
 * a patch, its area in pixels and the screen that lies under it.
 */
function sources({ still, size, frames, frameSize, revision }, frame = null) {
  const [file, patch, ...area] = frame === null ? still : frames[frame];
  const url = (name) => `${pictureFolder}/${encodeURIComponent(name)}`;
  // A live gallery's revision gets a picture past the browser's cache. A screen's name does that.
  const over = url(patch ?? file) + (revision ? `?v=${revision}` : "");
  const whole = frame === null ? size : frameSize;
  return { over, under: patch && url(file), area: patch ? area : [0, 0, ...whole], size: whole };
}

/** Places `node` by its left, top, width and height, in fractions of its parent. */
function setFrame(node, frame) {
  const [left, top, width, height] = frame.map((fraction) => `${fraction * 100}%`);
  Object.assign(node.style, { left, top, width, height });
}

function showImage(picture, { over, under, area, size }) {
  const [screen, patch] = picture.children;
  screen.hidden = !under;
  if (under && screen.getAttribute("src") !== under) screen.src = under;
  if (patch.getAttribute("src") !== over) patch.src = over;
  setFrame(patch, area.map((length, index) => length / size[index % 2]));
}

/** The images of `sources`, on their way into the browser's cache. */
const load = ({ over, under }) => [under, over].filter(Boolean).map((src) => element("img", { src }));

/** Resolves once all have loaded, or failed to. */
const arrival = (images) => Promise.allSettled(images.map((image) => image.decode()));

/** The still as one image, at its own size, which the browser can save or copy. */
async function wholeImage({ pictures, altText, name }) {
  const still = sources(pictures);
  const images = load(still);
  await arrival(images);
  const canvas = element("canvas", { width: still.size[0], height: still.size[1], role: "img" });
  canvas.ariaLabel = altText || name;
  const context = canvas.getContext("2d");
  context.drawImage(images[0], 0, 0);
  context.clearRect(...still.area);
  context.drawImage(images.at(-1), ...still.area);
  return canvas;
}

/** Gives a `.picture` the alt text and the outlined findings of `item`. */
function dressPicture(picture, item) {
  picture.querySelector(".over").alt = item.altText || item.name;
  const marks = new Map();
  item.findings.forEach(({ frame, severity }, index) => {
    // Findings on one element share an outline.
    const mark = made(marks, String(frame), () => span("mark"));
    setFrame(mark, frame);
    mark.classList.add(severity);
    mark.dataset.number = [mark.dataset.number, index + 1].filter(Boolean).join(", ");
  });
  picture.querySelector(".marks").replaceChildren(...marks.values());
}

/** The frame scrubber of the open item. */
class Player {
  static #framesAhead = 24;

  #name;
  #pictures;
  /** The frame on show, or null for the still. */
  #index = null;
  #request = 0;
  #loaded = new Map();
  /** Counts the pictures asked for, so that a late one does not replace a newer. */
  #turn = 0;

  constructor() {
    byID("play").addEventListener("click", () => this.toggle());
    byID("step-back").addEventListener("click", () => this.step(-1));
    byID("step-forward").addEventListener("click", () => this.step(1));
    byID("scrubber").addEventListener("input", ({ target }) => this.#seek(target.valueAsNumber));
  }

  /** A new revision of the same item stays at its frame. */
  load({ name, pictures }) {
    if (name !== this.#name || pictures.frames.length === 0) this.reset();
    this.#name = name;
    this.#pictures = pictures;
    this.#loaded.clear();
    byID("player").hidden = pictures.frames.length === 0;
    byID("scrubber").max = this.#last;
    this.#show(this.#index);
  }

  reset() {
    this.#pause();
    this.#index = null;
  }

  step(count) {
    if (this.#last >= 0) this.#seek((this.#index ?? this.#last) + count);
  }

  toggle() {
    if (this.#request || this.#last < 0) return this.#pause();
    if ((this.#index ?? this.#last) === this.#last) this.#show(0);
    let position = this.#index;
    let before;
    const tick = (now) => {
      const rate = this.#pictures.fps * byID("speed").value;
      const ahead = Math.min(position + ((now - (before ?? now)) / 1000) * rate, this.#last);
      before = now;
      // The clock waits for a frame that has not arrived.
      if (this.#preload(Math.floor(ahead)).every((image) => image.complete)) position = ahead;
      this.#show(Math.floor(position));
      if (position >= this.#last) this.#pause();
      else this.#setRequest(requestAnimationFrame(tick));
    };
    this.#setRequest(requestAnimationFrame(tick));
  }

  get #last() {
    return this.#pictures.frames.length - 1;
  }

  #seek(index) {
    this.#pause();
    this.#show(index);
  }

  #pause() {
    cancelAnimationFrame(this.#request);
    this.#setRequest(0);
  }

  #setRequest(request) {
    this.#request = request;
    byID("play").classList.toggle("playing", request !== 0);
    byID("play").setAttribute("aria-label", request ? "Pause" : "Play");
  }

  #show(index) {
    const { frames, fps } = this.#pictures;
    this.#index = index === null ? null : Math.max(0, Math.min(index, this.#last));
    const shown = this.#index ?? this.#last;
    const picture = byID("viewer-picture");
    this.#present(picture, sources(this.#pictures, this.#index));
    // Findings belong to the card at rest.
    picture.querySelector(".marks").hidden = shown !== this.#last;
    byID("scrubber").value = shown;
    byID("frame").textContent = `${shown + 1} / ${frames.length} · ${(shown / fps).toFixed(2)} s`;
    const first = shown === this.#last ? 0 : shown;
    const end = Math.min(first + Player.#framesAhead, frames.length);
    for (const old of this.#loaded.keys()) if (old < first) this.#loaded.delete(old);
    for (let frame = first; frame < end; frame++) this.#preload(frame);
  }

  /** A screen and its patch change together, once both are there. */
  async #present(picture, source) {
    const turn = ++this.#turn;
    const images = load(source);
    if (!images.every((image) => image.complete)) await arrival(images);
    if (turn !== this.#turn) return;
    picture.style.setProperty("--ratio", source.size[0] / source.size[1]);
    picture.classList.remove("waiting");
    showImage(picture, source);
  }

  #preload(index) {
    return made(this.#loaded, index, () => load(sources(this.#pictures, index)));
  }
}

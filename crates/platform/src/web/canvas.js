// The canvas that a game draws on, and what the game asks of the page round it.

/** In device pixels. */
const MAX_SIDE = 8192;

export class Canvas {
  #open = new AbortController();
  /** Asked for, and not yet granted: a browser waits for a gesture. */
  #awaitsFullscreen = false;
  #wantsMouse = false;

  constructor() {
    /** @type {HTMLCanvasElement} */
    this.element = document.querySelector("canvas#osdl") ?? fillingCanvas();
    this.context = this.element.getContext("2d", { alpha: false });
    if (!this.context) throw "the canvas has another kind of context";
    // Without a size of its own, it would follow its pixels, which follow its size.
    const { width, height } = this.element.getBoundingClientRect();
    this.element.width += 1;
    if (this.element.getBoundingClientRect().width !== width) {
      Object.assign(this.element.style, { width: `${width}px`, height: `${height}px` });
    }
    Object.assign(this.element.style, { touchAction: "none", outline: "none" });
    this.element.tabIndex = 0;
    this.element.focus({ preventScroll: true });

    const options = { signal: this.#open.signal };
    this.element.addEventListener("keydown", () => this.#askFullscreen(), options);
    this.element.addEventListener("pointerup", () => this.#askFullscreen(), options);
    this.element.addEventListener("mousedown", () => this.#askMouse(), options);
  }

  /** @returns {Uint32Array} The width and the height, in device pixels. */
  size() {
    const { width, height } = this.element.getBoundingClientRect();
    const pixels = (/** @type {number} */ side) => Math.round(side * devicePixelRatio);
    return Uint32Array.from([width, height], (side) => Math.min(Math.max(pixels(side), 1), MAX_SIDE));
  }

  /** @param {Uint32Array} rgba @param {number} width @param {number} height */
  show(rgba, width, height) {
    if (this.element.width !== width || this.element.height !== height) {
      Object.assign(this.element, { width, height });
    }
    this.context.putImageData(picture(rgba, width, height), 0, 0);
  }

  /** @param {string} title */
  setTitle(title) {
    document.title = title;
    this.element.setAttribute("aria-label", title);
  }

  /** @param {Uint8Array} rgba @param {number} width @param {number} height */
  setIcon(rgba, width, height) {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d").putImageData(picture(rgba, width, height), 0, 0);
    const link = document.querySelector("link[rel=icon]") ?? document.createElement("link");
    document.head.append(Object.assign(link, { rel: "icon", href: canvas.toDataURL() }));
  }

  /** @param {boolean} on */
  setFullscreen(on) {
    this.#awaitsFullscreen = on;
    if (on) this.#askFullscreen();
    else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  }

  #askFullscreen() {
    if (!this.#awaitsFullscreen || navigator.userActivation?.isActive === false) return;
    const granted = () => (this.#awaitsFullscreen = false);
    this.element.requestFullscreen?.().then(granted, () => {});
  }

  /** @param {boolean} on */
  captureMouse(on) {
    this.#wantsMouse = on;
    // Tells the devices that the loss of the mouse is not the game's own doing.
    this.element.toggleAttribute("data-captures", on);
    if (on) this.#askMouse();
    else document.exitPointerLock?.();
  }

  #askMouse() {
    if (this.#wantsMouse && !document.pointerLockElement) {
      this.element.requestPointerLock?.()?.catch(() => {});
    }
  }

  /** @param {boolean} shown */
  showCursor(shown) {
    this.element.style.cursor = shown ? "" : "none";
  }

  /** @param {string} text */
  copy(text) {
    if (navigator.clipboard) {
      navigator.clipboard.writeText(text).catch((cause) => console.warn(`cannot copy: ${cause}`));
      return;
    }
    // A page that is not served securely has only the older way.
    const fill = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    document.execCommand("copy");
    document.removeEventListener("copy", fill);
  }

  /** The last frame stays. */
  close() {
    this.#open.abort();
    this.setFullscreen(false);
    this.captureMouse(false);
    this.showCursor(true);
  }
}

/** @returns {HTMLCanvasElement} */
function fillingCanvas() {
  const canvas = Object.assign(document.createElement("canvas"), { id: "osdl" });
  canvas.style.cssText = "position: fixed; inset: 0; width: 100%; height: 100%; background: #000";
  return document.body.appendChild(canvas);
}

/**
 * A view of the program's own memory, with no copy.
 * @param {ArrayBufferView} rgba @param {number} width @param {number} height
 * @returns {ImageData}
 */
function picture(rgba, width, height) {
  const bytes = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.byteLength);
  return new ImageData(bytes, width, height);
}

// Keys, the pointer, touch and pads, gathered as the `Event`s of event.rs in serde's JSON form.

/** Each key's `code`, with its USB usage number. */
const USAGES = new Map(
  Object.entries({
    4: [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`).join(" "),
    30: [..."1234567890"].map((digit) => `Digit${digit}`).join(" "),
    40: "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash",
    51: "Semicolon Quote Backquote Comma Period Slash CapsLock",
    58: "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 PrintScreen ScrollLock Pause",
    73: "Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp NumLock",
    84: "NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter",
    89: [..."1234567890"].map((digit) => `Numpad${digit}`).join(" "),
    99: "NumpadDecimal IntlBackslash ContextMenu",
    224: "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight",
  }).flatMap(([first, codes]) => codes.split(" ").map((code, i) => [code, Number(first) + i])),
);
const FIRST_MODIFIER = 224;
/** With Ctrl or Command, these stay the browser's: reload, address, tabs, zoom, tools, paste. */
const SHORTCUTS = /^([rlwtniv0-9=+-]|Tab|PageUp|PageDown)$/i;
/** For each bit of a pointer's `buttons`, its number in an event. */
const BUTTONS = [1, 3, 2, 4, 5];
/** For each button of a standard pad, its number in an event. The triggers are axes there. */
const PAD_BUTTONS = [0, 1, 2, 3, 9, 10, null, null, 4, 6, 7, 8, 11, 12, 13, 14, 5];
/** What a wheel's notch scrolls by, for each `deltaMode`: pixels, lines, pages. */
const NOTCH = [100, 3, 1];
const MAX_PASTE = 1 << 20;

export class Devices {
  #open = new AbortController();
  #events = [];
  /** The usages of the keys that are down. */
  #held = new Set();
  #buttons = 0;
  /** For each slot, what was last reported of its pad. */
  #pads = [];

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(file: File) => Promise<string>} keep Makes a file readable, and gives its path.
   */
  constructor(canvas, keep) {
    this.canvas = canvas;
    const on = (type, listener, target = canvas) =>
      target.addEventListener(type, listener, { signal: this.#open.signal, passive: false });
    on("keydown", (event) => this.#keyDown(event));
    on("keyup", (event) => this.#keyUp(event));
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
      on(type, (event) => this.#point(event));
    }
    // A finger that lifts stays where it was, so that its tap lands.
    on("pointerleave", (event) => event.pointerType === "mouse" && this.#events.push("PointerLeft"));
    on("wheel", (event) => this.#wheel(event));
    on("focus", () => this.#events.push("FocusGained"));
    on("blur", () => this.#loseFocus());
    on("pointerlockchange", () => this.#lockChanged(), document);
    on("paste", (event) => this.#paste(event), document);
    for (const type of ["contextmenu", "dragover", "drop"]) on(type, (event) => event.preventDefault());
    // The side buttons would leave the page.
    on("mouseup", (event) => event.button > 2 && event.preventDefault());
    on("drop", async (event) => {
      canvas.focus();
      for (const file of [...event.dataTransfer.files]) this.#events.push({ Dropped: await keep(file) });
    });
    // Elsewhere, a key's letter is learnt as it is pressed.
    const learn = (layout) => layout.forEach((letter, code) => this.#layout(code, letter));
    navigator.keyboard?.getLayoutMap().then(learn, () => {});
  }

  /** @returns {string} */
  take() {
    this.#readPads();
    return JSON.stringify(this.#events.splice(0));
  }

  close() {
    this.#open.abort();
  }

  /** @param {string} code @param {string} letter */
  #layout(code, letter) {
    const usage = USAGES.get(code);
    const isCharacter = usage < 40 || (usage > 44 && usage < 57) || usage === 100;
    if (isCharacter && [...letter].length === 1) this.#events.push({ Layout: { usage, letter } });
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const usage = USAGES.get(event.code);
    const isAltGr = event.getModifierState("AltGraph");
    const isCommand = (event.ctrlKey || event.metaKey) && !isAltGr;
    if (!event.shiftKey && !event.altKey && !isAltGr) this.#layout(event.code, event.key.toLowerCase());
    if (usage && !this.#held.has(usage)) {
      this.#held.add(usage);
      this.#events.push({ Key: { usage, down: true } });
    }
    if (!isCommand && [...event.key].length === 1) this.#events.push({ Text: wellFormed(event.key) });

    const isBrowsers = isCommand ? SHORTCUTS.test(event.key) : /^(F5|F12|Insert)$/.test(event.key);
    if (usage && !isBrowsers) event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  #keyUp(event) {
    // macOS does not report the keys that went up under Command.
    const hidden = event.key === "Meta" ? [...this.#held].filter((it) => it < FIRST_MODIFIER) : [];
    for (const usage of [...hidden, USAGES.get(event.code)]) {
      if (this.#held.delete(usage)) this.#events.push({ Key: { usage, down: false } });
    }
  }

  #loseFocus() {
    this.#held.clear();
    this.#buttons = 0;
    this.#events.push("FocusLost");
  }

  /** The Escape that frees the mouse never reaches the page, so the game is told as if it had. */
  #lockChanged() {
    if (!document.pointerLockElement && this.canvas.hasAttribute("data-captures")) {
      const usage = USAGES.get("Escape");
      this.#events.push({ Key: { usage, down: true } }, { Key: { usage, down: false } });
    }
  }

  /** @param {PointerEvent} event */
  #point(event) {
    if (!event.isPrimary) return;
    if (document.pointerLockElement) {
      this.#events.push({ Motion: { x: event.movementX, y: event.movementY } });
    } else if (event.type !== "pointercancel") {
      const { left, top } = this.canvas.getBoundingClientRect();
      const [x, y] = [event.clientX - left, event.clientY - top].map((it) => it * devicePixelRatio);
      this.#events.push({ PointerMoved: { x, y } });
      if (event.type === "pointerdown") {
        this.canvas.focus({ preventScroll: true });
        this.canvas.setPointerCapture(event.pointerId);
      }
    }
    // A second button comes as a move.
    BUTTONS.forEach((number, bit) => {
      const down = (event.buttons >> bit) & 1;
      if (down !== ((this.#buttons >> bit) & 1)) this.#events.push({ Button: { number, down: !!down } });
    });
    this.#buttons = event.buttons;
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (event.ctrlKey) return;
    const notch = NOTCH[event.deltaMode];
    this.#events.push({ Wheel: { x: event.deltaX / notch, y: event.deltaY / notch } });
    event.preventDefault();
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    const text = wellFormed(event.clipboardData.getData("text/plain"));
    if (document.activeElement !== this.canvas || !text) return;
    if (new Blob([text]).size <= MAX_PASTE) this.#events.push({ Pasted: text });
    else console.warn("the clipboard holds over 1 MiB of text, and is not pasted");
  }

  #readPads() {
    const pads = connectedPads();
    this.#pads.forEach((known, slot) => {
      if (pads.some((pad) => pad.index === known.index)) return;
      delete this.#pads[slot];
      this.#events.push({ PadDisconnected: { slot } });
    });
    for (const pad of pads) {
      let slot = this.#pads.findIndex((known) => known?.index === pad.index);
      if (slot < 0) {
        slot = [...this.#pads, undefined].indexOf(undefined);
        this.#pads[slot] = { index: pad.index, buttons: [], axes: [] };
        this.#events.push({ PadConnected: { slot } });
      }
      this.#readPad(pad, slot);
    }
  }

  /** @param {Gamepad} pad @param {number} slot */
  #readPad(pad, slot) {
    const known = this.#pads[slot];
    const isStandard = pad.mapping === "standard";
    const triggers = [6, 7].map((index) => pad.buttons[index]?.value ?? 0);
    const axes = isStandard ? [...pad.axes.slice(0, 4), ...triggers] : pad.axes;
    axes.forEach((value, index) => {
      if (value === (known.axes[index] ?? 0) || !Number.isFinite(value)) return;
      known.axes[index] = value;
      const axis = isStandard || index < 2 ? { Known: index } : { Plain: index };
      this.#events.push({ Tilt: { slot, axis, value } });
    });
    pad.buttons.forEach(({ pressed }, index) => {
      if (pressed === (known.buttons[index] ?? false)) return;
      known.buttons[index] = pressed;
      const number = isStandard ? PAD_BUTTONS[index] : undefined;
      const button = number === undefined ? { Plain: index } : { Known: number };
      if (number !== null) this.#events.push({ PadButton: { slot, button, down: pressed } });
    });
  }

  /** @param {number} slot @param {number} low @param {number} high @param {number} duration */
  rumble(slot, low, high, duration) {
    const pad = connectedPads().find((pad) => pad.index === this.#pads[slot]?.index);
    const [strongMagnitude, weakMagnitude] = [low, high].map((it) => Math.min(Math.max(it || 0, 0), 1));
    // Browsers refuse an effect of over five seconds.
    const effect = { duration: Math.min(duration, 5000), strongMagnitude, weakMagnitude };
    pad?.vibrationActuator?.playEffect?.("dual-rumble", effect).catch(() => {});
  }
}

/** @returns {Gamepad[]} */
function connectedPads() {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad?.connected);
  } catch {
    // The page that embeds this one, or the browser, allows no pads.
    return [];
  }
}

/** @param {string} text @returns {string} `text` with no half of a surrogate pair. */
function wellFormed(text) {
  return new TextDecoder().decode(new TextEncoder().encode(text));
}

// Lays the mixer's blocks end to end on the audio clock. An AudioWorklet would need a secure site.

/** How far ahead of the speakers the blocks are laid, in seconds: at first, and at most. */
const [LEAD, MAX_LEAD] = [0.06, 0.2];
/** Blocks that would wait this much longer are dropped, so that sound stays with the picture. */
const SLACK = 0.12;

export class Speakers {
  /** @type {AudioContext | undefined} */
  #context;
  /** The frame of the audio clock at which the next block starts. */
  #next = 0;
  #lead = LEAD;

  /** @param {number} rate */
  constructor(rate) {
    this.rate = rate;
    const wake = () => {
      if (navigator.userActivation?.hasBeenActive === false) return;
      this.#context ??= new AudioContext({ sampleRate: rate });
      if (this.#context.state !== "running") this.#context.resume().catch(() => {});
    };
    for (const gesture of ["keydown", "mousedown", "pointerup"]) addEventListener(gesture, wake, true);
    if (navigator.userActivation?.hasBeenActive) wake();
  }

  /** @param {Float32Array} samples */
  push(samples) {
    const [context, frames] = [this.#context, samples.length / 2];
    if (context?.state !== "running" || frames === 0) return;
    const ahead = this.#next / this.rate - context.currentTime;
    if (ahead > this.#lead + SLACK) return;
    if (ahead < 0.005) {
      // A near miss is a slow frame, and calls for more lead. A far one is a pause.
      const isSlow = this.#next > 0 && ahead > -0.1;
      this.#lead = isSlow ? Math.min(this.#lead + 0.02, MAX_LEAD) : Math.max(this.#lead - 0.02, LEAD);
      this.#next = Math.round((context.currentTime + this.#lead) * this.rate);
    }
    if (samples.some((sample) => sample !== 0)) {
      const buffer = context.createBuffer(2, frames, this.rate);
      const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
      for (let frame = 0; frame < frames; frame++) {
        left[frame] = samples[2 * frame];
        right[frame] = samples[2 * frame + 1];
      }
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(this.#next / this.rate);
    }
    this.#next += frames;
  }
}

// Sound, from the first gesture on. Whatever goes wrong with it, the game plays on in silence.

/** An open output keeps the processor and the speaker awake, even in silence. */
const REST_AFTER_MS = 10_000;

export class Audio {
  /** @type {Map<string, AudioBuffer>} */
  #sounds = new Map();
  /** @type {AudioContext | undefined} */
  #output;
  #restTimer = 0;

  constructor() {
    // Safari starts an output only inside a gesture, and a footstep comes later than its key.
    // Browsers count the end of a touch as one, and any key but Esc.
    const onGesture = () => {
      if (navigator.userActivation?.hasBeenActive === false || !window.AudioContext) return;
      this.#wake((this.#output ??= new AudioContext()));
    };
    addEventListener("keydown", onGesture, { capture: true });
    addEventListener("pointerup", onGesture, { capture: true });
  }

  /** @param {import("../types.js").Files} files */
  async load(files) {
    if (!window.OfflineAudioContext) return;
    // An offline context needs no gesture, so that the very first sound is ready in time.
    const decoder = new OfflineAudioContext(1, 1, 48_000);
    const loads = [...files].map(async ([path, bytes]) => {
      const name = /^sounds\/(.*)\.wav$/.exec(path)?.[1];
      if (name) this.#sounds.set(name, await decoder.decodeAudioData(bytes.slice().buffer));
    });
    await Promise.allSettled(loads);
  }

  /** @param {string} sound */
  play(sound) {
    const buffer = this.#sounds.get(sound);
    if (!buffer || !this.#output) return;
    this.#wake(this.#output);
    const voice = new AudioBufferSourceNode(this.#output, { buffer });
    voice.connect(this.#output.destination);
    voice.start();
  }

  /** @param {AudioContext} output */
  #wake(output) {
    if (output.state !== "running") output.resume().catch(console.warn);
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => output.suspend().catch(console.warn), REST_AFTER_MS);
  }
}

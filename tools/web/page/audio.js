// Sound, from the first gesture on. Whatever goes wrong with it, the game plays on in silence.

export class Audio {
  /** @type {Map<string, AudioBuffer>} */
  #sounds = new Map();
  /** @type {AudioContext | undefined} */
  #output;
  #allowed = false;

  constructor() {
    // Browsers count the end of a touch as a gesture, and any key but Esc.
    const allow = () => (this.#allowed = navigator.userActivation?.hasBeenActive ?? true);
    addEventListener("keydown", allow, { capture: true });
    addEventListener("pointerup", allow, { capture: true });
  }

  /** @param {Record<string, string>} addresses */
  async load(addresses) {
    const loads = Object.entries(addresses).map(async ([name, address]) => {
      const file = await (await fetch(address)).arrayBuffer();
      // An offline context needs no gesture, so that the very first sound is ready in time.
      this.#sounds.set(name, await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(file));
    });
    await Promise.allSettled(loads);
  }

  /** @param {string} sound */
  play(sound) {
    const buffer = this.#sounds.get(sound);
    if (!buffer || !this.#allowed) return;
    try {
      const output = (this.#output ??= new AudioContext());
      if (output.state !== "running") output.resume().catch(console.warn);
      const voice = new AudioBufferSourceNode(output, { buffer });
      voice.connect(output.destination);
      voice.start();
    } catch (error) {
      console.warn(error);
      this.#sounds.clear();
    }
  }
}

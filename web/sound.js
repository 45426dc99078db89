// Carries the engine's blocks of sound to Web Audio. Which samples they hold, and how the clock is
// eased toward them, is decided in C.
//
// They are queued as plain buffers, since a worklet needs a secure origin. The end of each asks for
// the next, and unlike a timer that is not slowed in a hidden tab.
/* exported OrrerySound */
/* global OrreryWorker */

const SOUND_LEAD = 0.5; // Seconds that are kept queued.
const SOUND_NOTICE = 0.03; // Seconds that the audio thread needs, to start or stop a block on time.

class OrrerySound {
  /** @param {OrreryModule} c The page's own. */
  constructor(c) {
    this.c = c;
    this.rate = c.call('web_song_rate');
    this.frames = c.call('web_song_frames');
    this.blockFrames = c.call('web_block_frames');
    this.ready = 0; // Frames of the song that have been made.
    /** @type {AudioContext | null} */ this.context = null;
    /** @type {{source: AudioBufferSourceNode, start: number}[]} */ this.queue = [];
    this.next = 0; // The context's frame at which the next block starts.
    this.playing = false;
  }

  /**
   * Makes the song on a worker, a second at a time.
   * @param {WebAssembly.Module} code
   * @param {Uint8Array} data
   * @param {() => void} onProgress
   */
  async make(code, data, onProgress) {
    const singer = new OrreryWorker();
    try {
      await singer.ask('open', [code, data]);
      while (this.ready < this.frames) {
        const end = Math.min(this.ready + this.rate, this.frames);
        const stereo = await singer.ask('sing', [this.ready, end]);
        const start = this.c.call('web_song');
        new Int16Array(this.c.memory, start, 2 * end).set(stereo, 2 * this.ready);
        this.ready = end;
        onProgress();
      }
    } finally {
      singer.close();
    }
  }

  /** Browsers allow sound only from within a click or a key press. */
  wake() {
    if (!this.context) {
      this.context = new AudioContext({ sampleRate: this.rate });
      // The clock runs on while the system has the sound card, so what was queued is stale.
      this.context.onstatechange = () => {
        for (const { source } of this.queue.splice(0)) source.disconnect();
        this.next = 0;
        this.fill();
      };
    }
    if (this.context.state !== 'running') this.context.resume().catch(() => {});
  }

  /** Seconds until the next block is heard. */
  get delay() {
    const { context } = this;
    if (!context || context.state !== 'running') return 0;
    const queued = Math.max(this.next / this.rate - context.currentTime, 0) || SOUND_NOTICE;
    return queued + context.baseLatency + (context.outputLatency || 0);
  }

  /**
   * Takes back the blocks that are not about to be heard, so that a change is heard at once.
   * @param {(delay: number) => void} change Of the clock or the music.
   */
  interrupt(change) {
    const soon = this.context ? (this.context.currentTime + SOUND_NOTICE) * this.rate : Infinity;
    for (const { source, start } of this.queue.filter((block) => block.start > soon).reverse()) {
      source.disconnect();
      this.queue.pop();
      this.next = start;
      this.c.call('web_block_take_back');
    }
    change(this.delay);
    if (!this.playing) this.queueBlock(); // To fade out in.
    this.fill();
  }

  fill() {
    const { context } = this;
    if (!context || context.state !== 'running') return;
    while (this.playing && this.next < (context.currentTime + SOUND_LEAD) * this.rate) {
      this.queueBlock();
    }
  }

  queueBlock() {
    const { context, c, blockFrames } = this;
    if (!context || context.state !== 'running') return;
    if (this.next <= context.currentTime * this.rate) {
      c.call('web_block_missed');
      this.next = Math.ceil((context.currentTime + SOUND_NOTICE) * this.rate);
    }
    const start = c.call('web_block_fill', performance.now() / 1000, this.delay, this.ready);
    const sides = new Float32Array(c.memory, start, 2 * blockFrames);
    const buffer = context.createBuffer(2, blockFrames, this.rate);
    buffer.copyToChannel(sides.subarray(0, blockFrames), 0);
    buffer.copyToChannel(sides.subarray(blockFrames), 1);

    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.next / this.rate);
    source.onended = () => {
      this.queue = this.queue.filter((block) => block.source !== source);
      this.fill();
    };
    this.queue.push({ source, start: this.next });
    this.next += blockFrames;
  }
}

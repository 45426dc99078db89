// A production on a page: a clock, which its screen and its music follow.
//
// Events: `frame` (its detail is a Frame), `change` (played, paused, sought or muted), `fault` (its
// detail is the message), and `lost` and `restored`, between which the worker is made anew.
/* exported Orrery */
/* global OrreryModule, OrreryScreen, OrrerySound */

const SONG_HEAD_START = 10; // Seconds.

/** @param {string} text Deflated, and in base 64. */
async function orreryInflate(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  const deflated = /** @type {ReadableStream<Uint8Array>} */ (new Response(bytes).body);
  const plain = new Response(deflated.pipeThrough(new DecompressionStream('deflate')));
  return new Uint8Array(await plain.arrayBuffer());
}

class Orrery extends EventTarget {
  /**
   * Fails with a message that is fit for the reader.
   * @param {Program} program
   * @param {HTMLElement} element Gets the canvas, and decides its size.
   * @param {{sound?: boolean}} [options]
   */
  static async open(program, element, options = {}) {
    if (!['WebAssembly', 'OffscreenCanvas', 'DecompressionStream'].every((it) => it in window)) {
      throw new Error('This browser is too old to draw the demo. Update it, or try another.');
    }
    const code = await WebAssembly.compile(await orreryInflate(program.code));
    const data = await orreryInflate(program.data);
    const c = await OrreryModule.open(code, data);
    const orrery = new Orrery({ c, code, data, titles: program.titles }, element, options);
    await orrery.screen.opened();
    return orrery;
  }

  /**
   * @private
   * @param {{c: OrreryModule, code: WebAssembly.Module, data: Uint8Array, titles: string[]}} parts
   * @param {HTMLElement} element
   * @param {{sound?: boolean}} options
   */
  constructor({ c, code, data, titles }, element, { sound = true }) {
    super();
    /** @private */ this.c = c;
    this.code = code;
    this.data = data;
    this.title = c.callForText('web_title');
    this.duration = c.call('web_duration');
    /** @type {Row[]} */
    this.rows = Array.from({ length: c.call('web_row_count') }, (_, row) => ({
      title: titles[row],
      start: c.call('web_row_start', row),
      duration: c.call('web_row_duration', row),
    }));
    this.paused = true;
    this.muted = false;

    c.call('web_transport_open');
    this.sound = sound && c.call('web_song_frames') ? new OrrerySound(c) : null;
    /** @private @type {Promise<void> | null} */ this.song = null;
    /** @private */ this.ending = 0;
    this.screen = new OrreryScreen(this, element);
  }

  // ---- Time ----

  get seconds() {
    return this.secondsIn(0);
  }

  /** @param {number} ahead What the clock will say in this many seconds. */
  secondsIn(ahead) {
    return this.c.call('web_seconds', performance.now() / 1000, ahead);
  }

  get ended() {
    return this.seconds >= this.duration;
  }

  /** @param {number} seconds */
  rowAt(seconds) {
    return this.c.call('web_row_at', seconds);
  }

  /** @param {string} text Any time that the tool takes, such as `nebula+8b`. */
  instant(text) {
    const seconds = this.c.call('web_instant', text);
    if (seconds < 0) throw new Error(this.c.callForText('web_fault'));
    return seconds;
  }

  play() {
    if (this.ended) this.seek(0);
    this.setPaused(false);
  }

  pause() {
    this.setPaused(true);
  }

  /** @param {number} seconds */
  seek(seconds) {
    this.steer((wall, delay) => this.c.call('web_seek', seconds, wall, delay));
  }

  /** @param {number} bars Back or forward. */
  skipBars(bars) {
    this.seek(this.c.call('web_bars_after', this.seconds, bars));
  }

  /** @param {number} rows Back or forward, to a row's start. */
  skipRows(rows) {
    const row = this.rows[Math.max(this.rowAt(this.seconds) + rows, 0)];
    if (row) this.seek(row.start);
  }

  /**
   * @param {number} from
   * @param {number} to If it is no later, nothing loops.
   */
  loop(from, to) {
    this.steer(() => this.c.call('web_loop', from, to));
  }

  /** @param {boolean} muted */
  mute(muted) {
    this.muted = muted;
    this.steer(() => this.c.call('web_mute', muted));
  }

  /**
   * @private
   * @param {boolean} paused
   */
  setPaused(paused) {
    if (paused === this.paused) return;
    this.paused = paused;
    if (this.sound) this.sound.playing = !paused;
    if (this.sound && !paused) this.sound.wake();
    // A hidden tab draws no frames, and must still come to its end.
    clearInterval(this.ending);
    if (!paused) this.ending = setInterval(() => this.ended && this.pause(), 100);
    this.steer((wall, delay) => this.c.call('web_pause', paused, wall, delay));
  }

  /**
   * @private
   * @param {(wall: number, delay: number) => void} change
   */
  steer(change) {
    if (this.sound) this.sound.interrupt((delay) => change(performance.now() / 1000, delay));
    else change(performance.now() / 1000, 0);
    this.screen.redraw();
    this.tell('change');
  }

  // ---- Loading and drawing ----

  /**
   * Makes some rows ready to be drawn, and enough of the song to be heard.
   * @param {number[]} [rows]
   * @param {(fraction: number) => void} [onProgress]
   */
  async prepare(rows = [...this.rows.keys()], onProgress = () => {}) {
    const { sound } = this;
    if (sound && !this.song) {
      this.song = sound.make(this.code, this.data, () => this.tell('song'));
      this.song.catch((fault) => this.tell('fault', fault.message));
    }
    await this.screen.prepare(rows, onProgress);
    const wanted = () => (this.seconds + SONG_HEAD_START) * (sound ? sound.rate : 0);
    while (sound && sound.ready < Math.min(wanted(), sound.frames)) {
      await Promise.race([
        this.song, new Promise((resolve) => this.addEventListener('song', resolve, { once: true })),
      ]);
    }
  }

  /**
   * Draws and shows exactly this frame, however long it takes.
   * @param {CaptureRequest} request
   */
  capture(request) {
    return this.screen.capture(request);
  }

  /**
   * @param {string} type
   * @param {unknown} [detail]
   */
  tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

// A production on a page: a canvas that a worker draws on, a clock, and the music.
//
// Events: `frame` (its detail is a Frame), `change` (played, paused, sought or muted), `fault` (its
// detail is the message), and `lost` and `restored`, between which the worker is made anew.
/* exported Orrery */
/* global OrreryModule, OrrerySound, OrreryWorker */

const ORRERY_LACKS = {
  browser: 'This browser is too old to draw the demo. Update it, or try another.',
  webgl: 'This demo needs WebGL2, which this browser lacks or has switched off. ' +
    'Turn on graphics acceleration in its settings, or try another browser.',
  floats: 'This demo draws in floating-point colour, which this device’s WebGL2 cannot do ' +
    '(EXT_color_buffer_float). Try another browser or device.',
  stamina: 'The graphics driver keeps giving up on this demo. ' +
    'Close some other tabs, and reload the page.',
};
const FRAME_KINDS = { playing: 0, sought: 1, resting: 2 }; // As in src/web/stage.c.
const QUALITIES = { low: 0, high: 1, film: 2 };
const REST_MS = 200; // How long a paused picture must be left alone before it is sharpened.
const SONG_HEAD_START = 10; // Seconds.
const MOST_LOSSES = 3; // In a minute.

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
      throw new Error(ORRERY_LACKS.browser);
    }
    const code = await WebAssembly.compile(await orreryInflate(program.code));
    const data = await orreryInflate(program.data);
    const c = await OrreryModule.open(code, data);
    const orrery = new Orrery({ c, code, data, scenes: program.scenes }, element, options);
    await orrery.persist(async () => {});
    return orrery;
  }

  /**
   * @private
   * @param {{c: OrreryModule, code: WebAssembly.Module, data: Uint8Array, scenes: string[]}} parts
   * @param {HTMLElement} element
   * @param {{sound?: boolean}} options
   */
  constructor({ c, code, data, scenes }, element, { sound = true }) {
    super();
    /** @private */ this.c = c;
    /** @private */ this.code = code;
    /** @private */ this.data = data;
    this.element = element;
    this.title = c.callForText('web_title');
    this.duration = c.call('web_duration');
    /** @type {Row[]} */
    this.rows = Array.from({ length: c.call('web_row_count') }, (_, row) => ({
      label: c.callForText('web_row_label', row),
      scene: scenes[row],
      start: c.call('web_row_start', row),
      duration: c.call('web_row_duration', row),
    }));
    /** Whether to leave out each row's way in. */
    this.alone = false;
    this.paused = true;
    this.muted = false;

    c.call('web_transport_open');
    this.sound = sound && c.call('web_song_frames') ? new OrrerySound(c) : null;
    /** @private @type {Promise<void> | null} */ this.song = null;
    /** @private */ this.ending = 0;

    /** @private @type {Set<number>} */ this.prepared = new Set();
    /** @private @type {number[]} */ this.losses = [];
    /** @private */ this.recovering = false;
    /** @private */ this.live = false; // Prepared, and not lost.
    /** @private */ this.stale = true; // The canvas does not show the clock's instant.
    /** @private */ this.drawing = false;
    /** @private */ this.resting = 0;
    /** @private */ this.foresight = 0;
    /** @private */ this.stage = this.openStage();
    new ResizeObserver(() => this.redraw()).observe(element);
  }

  // ---- Time ----

  get seconds() {
    return this.c.call('web_seconds', performance.now() / 1000, 0);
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
    this.redraw();
    this.tell('change');
  }

  // ---- Loading ----

  /**
   * Compiles, bakes and times some rows, and makes enough of the song. Drawing then begins.
   * @param {number[]} [rows]
   * @param {(fraction: number) => void} [onProgress]
   */
  async prepare(rows = [...this.rows.keys()], onProgress = () => {}) {
    const { sound } = this;
    if (sound && !this.song) {
      this.song = sound.make(this.code, this.data, () => this.tell('song'));
      this.song.catch((fault) => this.tell('fault', fault.message));
    }
    for (const row of rows) this.prepared.add(row);
    await this.persist(async (worker) => {
      onProgress(0);
      const reaches = await Promise.all(rows.map((row) => worker.ask('beginCompiling', [row])));
      for (const [done, row] of rows.entries()) {
        await worker.ask('awaitCompiling', [reaches[done]]);
        await worker.ask('demand', ['web_prepare', row, ...this.room]);
        onProgress((done + 1) / rows.length);
      }
      // A simulation may have far to go, and the clock should not start without it.
      while (this.paused && (await this.askForFrame(worker, FRAME_KINDS.sought)).caughtUp < 1);
    });
    const wanted = () => (this.seconds + SONG_HEAD_START) * (sound ? sound.rate : 0);
    while (sound && sound.ready < Math.min(wanted(), sound.frames)) {
      await Promise.race([
        this.song, new Promise((resolve) => this.addEventListener('song', resolve, { once: true })),
      ]);
    }
    this.live = true;
    this.redraw();
  }

  /**
   * A new canvas, with a new worker to draw on it.
   * @private
   */
  async openStage() {
    const canvas = document.createElement('canvas');
    canvas.style.cssText = 'display: block; width: 100%; height: 100%';
    const before = this.element.querySelector('canvas');
    if (before) before.replaceWith(canvas);
    else this.element.prepend(canvas);

    /** @type {OrreryWorker} */
    const worker = new OrreryWorker(() => this.recover(worker));
    await worker.ask('open', [this.code, this.data]);
    const offscreen = canvas.transferControlToOffscreen();
    /** @type {'webgl' | 'floats' | ''} */
    const missing = await worker.ask('stage', [offscreen], [offscreen]);
    if (!missing) return worker;
    worker.close();
    throw new Error(ORRERY_LACKS[this.losses.length ? 'stamina' : missing]);
  }

  /**
   * Every texture and program went with the context. A frame is a function of time, so starting
   * again from nothing brings back the same picture.
   * @private
   * @param {OrreryWorker} lost
   */
  async recover(lost) {
    const [wasLive, wasPlaying] = [this.live, !this.paused];
    this.live = false;
    this.pause();
    this.losses = [...this.losses.filter((ms) => ms > Date.now() - 60000), Date.now()];
    // A driver that has just been reset needs a moment.
    const rested = new Promise((resolve) => setTimeout(resolve, 500 * this.losses.length));
    this.stage = rested.then(() => {
      if (this.losses.length > MOST_LOSSES) throw new Error(ORRERY_LACKS.stamina);
      return this.openStage();
    });
    lost.close();
    if (this.recovering) return;
    this.recovering = true;
    this.tell('lost');
    try {
      await this.persist(async () => {});
      if (wasLive) await this.prepare([...this.prepared], (part) => this.tell('restoring', part));
      if (wasPlaying) this.play();
      this.tell('restored');
    } catch (fault) {
      this.tell('fault', /** @type {Error} */ (fault).message);
    }
    this.recovering = false;
  }

  // ---- Drawing ----

  /**
   * The element's size, in the display's pixels.
   * @private
   */
  get room() {
    const { clientWidth, clientHeight } = this.element;
    return [clientWidth, clientHeight].map((side) => Math.round(side * devicePixelRatio) || 1);
  }

  /** Shows the present instant anew, and keeps doing so while it plays. */
  async redraw() {
    this.stale = true;
    clearTimeout(this.resting);
    if (this.drawing) return;
    this.drawing = true;
    while (this.live && (this.stale || !this.paused)) {
      this.stale = false;
      const refresh = new Promise(requestAnimationFrame);
      await this.draw(this.paused ? FRAME_KINDS.sought : FRAME_KINDS.playing);
      await refresh;
    }
    this.drawing = false;
    if (this.live) this.resting = setTimeout(() => this.draw(FRAME_KINDS.resting), REST_MS);
  }

  /**
   * @private
   * @param {number} kind
   */
  async draw(kind) {
    const { stage } = this;
    try {
      const frame = await this.askForFrame(await stage, kind);
      if (frame.caughtUp < 1) this.redraw();
    } catch (fault) {
      if (stage !== this.stage || !this.live) return;
      this.pause();
      this.stale = false;
      this.tell('fault', /** @type {Error} */ (fault).message);
    }
  }

  /**
   * A frame is of the moment at which it will be seen.
   * @private
   * @param {OrreryWorker} worker
   * @param {number} kind
   */
  async askForFrame(worker, kind) {
    const seconds = this.c.call('web_seconds', performance.now() / 1000, this.foresight);
    /** @type {Frame} */
    const frame = await worker.ask('draw', [seconds, ...this.room, kind, this.alone]);
    this.foresight = frame.foresight;
    this.tell('frame', frame);
    return frame;
  }

  /**
   * Draws and shows exactly this frame, however long it takes.
   * @param {{seconds: number, width: number, height: number, quality?: keyof QUALITIES}} request
   * @returns {Promise<ImageData>}
   */
  capture({ seconds, width, height, quality = 'high' }) {
    return this.ask('capture', [seconds, width, height, QUALITIES[quality], this.alone]);
  }

  /**
   * Calls an exported function of the C that draws, between two frames.
   * @param {string} name
   * @param {...Argument} rest
   * @returns {Promise<number>}
   */
  call(name, ...rest) {
    return this.ask('call', [name, ...rest]);
  }

  /**
   * The same, for one that returns a string.
   * @param {string} name
   * @param {...Argument} rest
   * @returns {Promise<string>}
   */
  callForText(name, ...rest) {
    return this.ask('callForText', [name, ...rest]);
  }

  /**
   * @private
   * @param {string} job
   * @param {unknown[]} given
   */
  ask(job, given) {
    return this.persist((worker) => worker.ask(job, given));
  }

  /**
   * If the context is lost on the way, the work starts again with the next worker.
   * @private
   * @param {(worker: OrreryWorker) => Promise<any>} work
   * @returns {Promise<any>}
   */
  async persist(work) {
    const { stage } = this;
    try {
      return await work(await stage);
    } catch (fault) {
      if (stage === this.stage) throw fault;
      return this.persist(work);
    }
  }

  /**
   * @private
   * @param {string} type
   * @param {unknown} [detail]
   */
  tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

// An Orrery's canvas, and the worker that draws on it: loading, pacing, and a lost context.
/* exported OrreryScreen */
/* global OrreryWorker */

const ORRERY_LACKS = {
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
const MOST_LOSSES = 3; // In a minute.

class OrreryScreen {
  /**
   * @param {Orrery} orrery
   * @param {HTMLElement} element
   */
  constructor(orrery, element) {
    /** @private */ this.orrery = orrery;
    /** @private */ this.element = element;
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

  // ---- Loading ----

  /** Fails if this browser cannot draw. */
  opened() {
    return this.persist(async () => {});
  }

  /**
   * Compiles, bakes and times some rows. Drawing then begins.
   * @param {number[]} rows
   * @param {(fraction: number) => void} onProgress
   */
  async prepare(rows, onProgress) {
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
      const isBehind = async () =>
        (await this.askForFrame(worker, FRAME_KINDS.sought)).caughtUp < 1;
      while (this.orrery.paused && await isBehind());
    });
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
    await worker.ask('open', [this.orrery.code, this.orrery.data]);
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
    const [wasLive, wasPlaying] = [this.live, !this.orrery.paused];
    this.live = false;
    this.orrery.pause();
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
    this.orrery.tell('lost');
    try {
      await this.opened();
      const onProgress = (/** @type {number} */ part) => this.orrery.tell('restoring', part);
      if (wasLive) await this.prepare([...this.prepared], onProgress);
      if (wasPlaying) this.orrery.play();
      this.orrery.tell('restored');
    } catch (fault) {
      this.orrery.tell('fault', /** @type {Error} */ (fault).message);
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
    while (this.live && (this.stale || !this.orrery.paused)) {
      this.stale = false;
      const refresh = new Promise(requestAnimationFrame);
      await this.draw(this.orrery.paused ? FRAME_KINDS.sought : FRAME_KINDS.playing);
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
      this.orrery.pause();
      this.stale = false;
      this.orrery.tell('fault', /** @type {Error} */ (fault).message);
    }
  }

  /**
   * A frame is of the moment at which it will be seen.
   * @private
   * @param {OrreryWorker} worker
   * @param {number} kind
   */
  async askForFrame(worker, kind) {
    const seconds = this.orrery.secondsIn(this.foresight);
    /** @type {Frame} */
    const frame = await worker.ask('draw', [seconds, ...this.room, kind]);
    this.foresight = frame.foresight;
    this.orrery.tell('frame', frame);
    return frame;
  }

  // ---- The worker ----

  /**
   * @param {CaptureRequest} request
   * @returns {Promise<ImageData>}
   */
  capture({ seconds, width, height, quality = 'high' }) {
    return this.ask('capture', [seconds, width, height, QUALITIES[quality]]);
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
}

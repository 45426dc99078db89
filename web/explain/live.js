// One scene, running in the production's own module. Its C is in src/web/explain/.
/* exported LiveScene */
/* global Orrery, ORRERY_PROGRAM, SOURCES */

/** @type {Param['type'][]} As param_type has them. */
const PARAM_TYPES =
  ['float', 'int', 'bool', 'vector', 'vector', 'vector', 'color', 'text', 'image', 'notes'];

class LiveScene {
  /**
   * Fails with a message that is fit for the reader.
   * @param {HTMLElement} element
   * @param {SceneData} data
   */
  static async open(element, data) {
    const orrery = await Orrery.open(ORRERY_PROGRAM, element, { sound: false });
    const live = new LiveScene(orrery, data);
    // A new worker knows nothing. An edit may be what stopped the last one, so none is repeated.
    orrery.addEventListener('lost', () => live.enter());
    const fault = await live.enter();
    if (fault) throw new Error(fault);
    orrery.loop(data.start, data.start + data.duration);
    live.seek(data.cover);
    await orrery.prepare([0]);
    return live;
  }

  /**
   * @param {Orrery} orrery
   * @param {SceneData} data
   */
  constructor(orrery, data) {
    this.orrery = orrery;
    this.screen = orrery.screen;
    this.data = data;
    /** @type {Set<string>} The files that the worker has in an edited form. */
    this.edited = new Set();
    /** @type {Map<string, Value | null>} Settings that the worker has yet to hear of. */
    this.unsent = new Map();
    this.sending = false;
  }

  /** Gives the worker the files, and cuts its timeline down to this scene's row. */
  enter() {
    const { screen, data } = this;
    this.edited.clear();
    for (const [path, file] of Object.entries(SOURCES)) {
      if (file.shader) screen.call('explain_write', path, file.text);
    }
    for (const words of data.imports) screen.call('explain_import', ...words);
    const opened = screen.callForText('explain_open', data.row, data.overlay);
    for (const bake of data.bakes) screen.call('explain_keep_bake', bake.label);
    return opened;
  }

  /** Into the scene. */
  get seconds() {
    return Math.max(this.orrery.seconds - this.data.start, 0);
  }

  /** @param {number} seconds */
  seek(seconds) {
    const LAST_INSTANT = 0.001; // Before the end, at which it would loop.
    this.orrery.seek(this.data.start + Math.min(seconds, this.data.duration - LAST_INSTANT));
  }

  /**
   * A slider moves faster than a slow scene draws, so only its latest value is sent.
   * @param {string} key
   * @param {Value | null} value Null gives it back to the timeline.
   */
  async set(key, value) {
    this.unsent.set(key, value);
    if (this.sending) return;
    this.sending = true;
    for (const [name, latest] of this.unsent) {
      this.unsent.delete(name);
      const numbers = [...(Array.isArray(latest) ? latest : []), 0, 0, 0, 0].slice(0, 4);
      const text = typeof latest === 'string' ? latest : '';
      await this.screen.call('explain_set', name, latest !== null, text, ...numbers);
      this.screen.redraw();
    }
    this.sending = false;
  }

  /**
   * @param {string} label Of a pass, or empty for the finished picture.
   * @param {boolean} spotlit Whether to dim what it did not change.
   */
  async view(label, spotlit) {
    await this.screen.call('explain_view', label, spotlit);
    this.screen.redraw();
  }

  async viewIsAbsent() {
    return Boolean(await this.screen.call('explain_view_is_absent'));
  }

  /**
   * Those that are numbers, as the shaders now declare them and the timeline now has them.
   * @returns {Promise<Param[]>}
   */
  async params() {
    const lines = (await this.screen.callForText('explain_params')).split('\n').slice(0, -1);
    return lines.map((line) => {
      const [key, type, min, max, numbers, ...about] = line.split('\t');
      const value = numbers.split(' ').map(Number);
      return {
        key, type: PARAM_TYPES[+type], min: +min, max: +max, value, about: about.join(' '),
        keyed: false,
      };
    });
  }

  /**
   * If anything is wrong, the scene runs on as it was.
   * @param {Map<string, string>} edits
   * @returns {Promise<Complaint[]>}
   */
  async compile(edits) {
    for (const path of new Set([...this.edited, ...edits.keys()])) {
      const text = edits.get(path);
      this.screen.call('explain_write', path, text === undefined ? SOURCES[path].text : text);
    }
    this.edited = new Set(edits.keys());
    const fault = await this.screen.callForText('explain_compile');
    this.screen.redraw();
    return fault.split('\n').filter(Boolean).map((text) => {
      const [, path = '', line = 0, what = text] = /^(\/.*?):(\d+): (.*)/.exec(text) || [];
      return { path, line: +line, what: what.replace(/; mend the GLSL.*/, '') };
    });
  }
}

// A scene's page: joins the notes, the sliders and the editor to the stage.
/* global Editor, LiveScene, Sliders, Stage, pick, pickAll, highlightExamples */

const DOCKED = 4; // Sliders that stand under the picture.
const BRISK_MS = 60; // A scene that draws a fair-sized frame this fast plays by itself.

class ScenePage {
  constructor() {
    /** @type {SceneData} */
    this.data = JSON.parse(pick(document, '#scene-data').textContent || '');
    this.root = pick(document, '#stage');
    this.dock = pick(this.root, '.dock');
    /** @type {LiveScene | null} */
    this.live = null;
    this.touched = false;
    this.following = false;
    /** @type {Map<HTMLElement, Cue>} */
    this.cues = new Map(pickAll(document, '[data-cue]').map(
      (link) => [link, JSON.parse(link.dataset.cue || '')]));
    this.editor = new Editor(pick(document, 'aside#editor'));
    this.stage = new Stage(this.root, this.data, () => this.showChanges());
    this.sliders = new Sliders(this.data.params, (key, value) => {
      if (this.live) this.live.set(key, value);
      this.showChanges();
    });

    for (const [link, cue] of this.cues) {
      link.onclick = (event) => {
        event.preventDefault();
        this.obey(link, cue);
      };
    }
    for (const button of pickAll(document, '[data-source]')) {
      button.onclick = () => this.openSource(button.dataset.source || '');
    }
    pick(this.root, '.reset').onclick = () => this.reset();
    new ResizeObserver(() => {
      document.body.style.setProperty('--stage-height', `${this.root.offsetHeight}px`);
    }).observe(this.root);

    const linked = /^#at:(\d+(?:\.\d+)?)$/.exec(location.hash);
    if (linked) this.obey(this.root, { at: Math.min(+linked[1], this.data.duration) });
  }

  // ---- The notes ----

  bringStageIntoView() {
    scrollBy(0, this.root.getBoundingClientRect().top);
  }

  /** @param {string} path */
  openSource(path) {
    this.bringStageIntoView();
    this.editor.open(path);
  }

  /** @param {Cue} cue Whether the scene is as it asks, time apart. */
  holds({ set = {}, pass }) {
    const wanted = Object.entries(set);
    const viewed = this.stage.pass && this.stage.pass.label;
    return Boolean(pass || wanted.length) && (!pass || pass === viewed) &&
      wanted.every(([key, value]) => `${this.sliders.settings.get(key)}` === `${value}`);
  }

  /**
   * A figure is reproduced exactly. A link adds to what is set, or undoes itself if it holds.
   * @param {HTMLElement} link
   * @param {Cue} cue
   */
  obey(link, cue) {
    const isFigure = link.classList.contains('plate');
    const undoes = !isFigure && this.holds(cue);
    this.touched = true;
    this.bringStageIntoView();
    if (isFigure) this.sliders.resetAll();
    if (cue.at !== undefined) this.stage.seek(cue.at);
    // A pass that was left showing would hide what an edit does.
    if (cue.pass || cue.source || isFigure) {
      const maySeek = cue.at === undefined;
      this.stage.view((!undoes && cue.pass) || '', { maySeek, spotlit: false });
    }
    if (isFigure) this.stage.still.src = pick(link, 'img', 'img').src;
    const settings = Object.entries(cue.set || {});
    if (this.live && settings.length) this.dockSliders(settings.map(([key]) => key));
    for (const [key, value] of settings) this.sliders.glide(key, undoes ? null : value);
    if (cue.source) this.openSource(cue.source);
  }

  reset() {
    this.sliders.resetAll();
    this.editor.resetAll();
    this.stage.view('');
  }

  showChanges() {
    const { sliders, editor, stage } = this;
    const changed = Boolean(sliders.settings.size || editor.edits.size || stage.pass);
    pick(this.root, '.reset', 'button').disabled = !changed;
    this.root.classList.toggle('changed', changed);
    this.root.classList.toggle('peeking', Boolean(this.stage.pass));
    for (const [link, cue] of this.cues) link.classList.toggle('on', this.holds(cue));
  }

  // ---- The sliders ----

  /** @param {Param} param */
  listSlider(param) {
    const list = pick(document, param.key.startsWith('post.') ? '.sliders.post' : '.sliders.own');
    list.append(this.sliders.control(param));
    for (const part of [list.parentElement, pick(document, 'section#parameters')]) {
      if (part) part.hidden = false;
    }
  }

  /** @param {string[]} keys Those that are not in the dock take the places of others. */
  dockSliders(keys) {
    const wanted = keys.slice(0, DOCKED);
    for (const key of wanted) {
      const docked = pickAll(this.dock, '.slider');
      if (docked.some((control) => control.dataset.key === key)) continue;
      const control = this.sliders.control(/** @type {Param} */ (this.sliders.params.get(key)));
      const spare = docked.filter((it) => !wanted.includes(it.dataset.key || '')).pop();
      if (spare && docked.length === DOCKED) spare.replaceWith(control);
      else this.dock.append(control);
    }
    for (const control of pickAll(this.dock, '.slider')) {
      control.classList.toggle('cued', wanted.includes(control.dataset.key || ''));
    }
  }

  /** The dock begins with the first sliders that the notes speak of. */
  showSliders() {
    for (const param of this.data.params) this.listSlider(param);
    const cued = [...this.cues.values()].flatMap((cue) => Object.keys(cue.set || {}));
    const plain = this.data.params.filter((it) => it.type === 'float').map((it) => it.key);
    this.dockSliders([...new Set([...cued, ...plain])]);
    for (const control of pickAll(this.dock, '.slider')) control.classList.remove('cued');
  }

  async followTimeline() {
    if (!this.live || this.following) return;
    this.following = true;
    for (const param of this.sliders.follow(await this.live.params())) {
      this.listSlider(param);
      this.dockSliders([param.key]);
    }
    this.following = false;
  }

  // ---- The live scene ----

  /** @param {LiveScene} live */
  async compile(live) {
    this.showChanges();
    this.editor.complain(await live.compile(this.editor.edits));
  }

  /** @param {LiveScene} live */
  restore(live) {
    for (const [key, value] of this.sliders.settings) live.set(key, value);
    if (this.stage.pass) live.view(this.stage.pass.label, this.stage.spotlit);
    if (!this.editor.edits.size) return;
    const what = 'The graphics driver gave up, so the scene is the author’s until you type again.';
    this.editor.complain([{ path: '', line: 0, what }]);
  }

  /** @param {string} what */
  report(what) {
    this.stage.say(what);
    if (this.editor.edits.size) this.editor.complain([{ path: '', line: 0, what }]);
  }

  /** @param {LiveScene} live */
  playIfBrisk(live) {
    const began = performance.now();
    live.orrery.addEventListener('frame', (event) => {
      const { width } = /** @type {CustomEvent<Frame>} */ (event).detail;
      const box = this.root.getBoundingClientRect();
      const isSeen = box.top < innerHeight && box.bottom > 0;
      const isWelcome = !this.touched && !matchMedia('(prefers-reduced-motion: reduce)').matches;
      const isBrisk = performance.now() - began < BRISK_MS && width >= box.width / 2;
      if (isSeen && isWelcome && isBrisk) live.orrery.play();
    }, { once: true });
  }

  async goLive() {
    this.stage.say('Compiling and baking the scene…');
    try {
      this.live = await LiveScene.open(pick(this.root, '.canvas'), this.data);
    } catch (fault) {
      this.stage.say(`These are stills. ${/** @type {Error} */ (fault).message}`);
      return;
    }
    const { live } = this;
    live.orrery.addEventListener('frame', () => this.followTimeline());
    live.orrery.addEventListener('lost', () => this.stage.say('Starting the scene again…'));
    live.orrery.addEventListener('restored', () => this.restore(live));
    live.orrery.addEventListener('fault', (event) => {
      this.report(/** @type {CustomEvent<string>} */ (event).detail);
    });
    this.showSliders();
    this.stage.attach(live);
    this.restore(live);
    this.editor.onEdit = () => this.compile(live);
    this.editor.paint();
    this.playIfBrisk(live);
  }
}

highlightExamples();
const scenePage = new ScenePage();
// Nothing is compiled for a reader who only looks at the cover.
if (typeof ORRERY_PROGRAM !== 'undefined') {
  const approach = new IntersectionObserver((seen) => {
    if (!seen.some((it) => it.isIntersecting)) return;
    approach.disconnect();
    scenePage.goLive();
  }, { rootMargin: '0px 0px -12% 0px' });
  approach.observe(scenePage.root);
}

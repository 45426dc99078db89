// A scene's page: joins the notes, the sliders and the editor to the stage.
/* global Changes, Editor, LiveScene, Sliders, Stage, Steps, Trials */
/* global blockOf, placeNamedIn, pick, pickAll, highlightExamples */

const CAN_GO_LIVE = typeof ORRERY_PROGRAM !== 'undefined';
const DOCKED = 3; // Sliders that stand under the picture.
const BRISK_MS = 60; // A scene that draws a fair-sized frame this fast plays by itself.

class ScenePage {
  constructor() {
    /** @type {SceneData} */
    this.data = JSON.parse(pick(document, '#scene-data').textContent || '');
    this.root = pick(document, '#stage');
    this.dock = pick(document, '.dock');
    /** @type {LiveScene | null} */
    this.live = null;
    this.touched = false;
    this.following = false;
    /** @type {Cue | null} What the stage was last set for. */
    this.setFor = null;
    /** @type {HTMLElement | null} The paragraph or item that last drove the stage. */
    this.block = null;
    /** @type {Map<HTMLElement, Cue>} */
    this.cues = new Map(pickAll(document, '[data-cue]').map(
      (link) => [link, this.cueOf(link)]));
    this.editor = new Editor(pick(document, 'aside#editor'));
    this.stage = new Stage(this.root, this.data);
    this.steps = new Steps(pick(document, '.steps'), this.stage, [...this.cues.values()],
      (path) => this.openSource(path));
    this.sliders = new Sliders(this.data.params, (key, value) => {
      if (this.live) this.live.set(key, value);
      this.showChanges();
    });
    this.changes = new Changes(pick(this.root, '.changes'), this.stage, this.sliders, this.editor);
    // These are laid out at once, so that the text does not jump when the scene goes live.
    this.trials = CAN_GO_LIVE ?
      new Trials(this.cues, this.sliders, this.editor, this.setScene.bind(this)) : null;
    if (CAN_GO_LIVE) this.showSliders();

    this.stage.addEventListener('view', () => this.showChanges());
    for (const [link, cue] of this.cues) {
      link.onclick = (event) => {
        event.preventDefault();
        this.obey(link, cue);
      };
    }
    for (const button of pickAll(document, '[data-source]')) {
      button.onclick = () => this.openSource(button.dataset.source || '');
    }
    new ResizeObserver(() => {
      document.body.style.setProperty('--stage-height', `${this.root.offsetHeight}px`);
    }).observe(this.root);

    const linked = /^#at:(\d+(?:\.\d+)?)$/.exec(location.hash);
    if (linked) this.obey(this.root, { at: Math.min(+linked[1], this.data.duration) });
  }

  // ---- The notes ----

  /**
   * @param {HTMLElement} link
   * @returns {Cue} Without the post chain's settings, if the scene skips that.
   */
  cueOf(link) {
    const cue = JSON.parse(link.dataset.cue || '');
    const known = Object.entries(cue.set || {})
      .filter(([key]) => this.data.params.some((param) => param.key === key));
    return { ...cue, set: Object.fromEntries(known) };
  }

  bringStageIntoView() {
    const { top, bottom } = pick(document, '.spread').getBoundingClientRect();
    scrollBy(0, top > 0 ? top : Math.min(bottom - innerHeight, 0));
  }

  /**
   * @param {string} path
   * @param {HTMLElement | null} [brief] The paragraph that speaks of it.
   */
  openSource(path, brief) {
    this.bringStageIntoView();
    this.editor.open(path, { brief, place: brief ? placeNamedIn(brief, path) : undefined });
  }

  /** @param {Cue} cue Whether it changes the scene, and the scene is as it asks, time apart. */
  holds({ set = {}, pass, source }) {
    const wanted = Object.entries(set);
    const changes = pass || wanted.some(([key, value]) => !this.sliders.isHome(key, value));
    return Boolean(changes) && !source && (!pass || pass === this.steps.viewed) &&
      wanted.every(([key, value]) => this.sliders.holds(key, value));
  }

  /**
   * A figure is reproduced exactly. A link adds to what is set, or undoes itself if it holds.
   * @param {HTMLElement} link
   * @param {Cue} cue
   */
  obey(link, cue) {
    const isFigure = link.classList.contains('plate');
    const undoes = !isFigure && this.holds(cue);
    this.bringStageIntoView();
    if (isFigure) this.sliders.resetAll();
    this.enter(blockOf(link));
    this.goTo(undoes ? { at: cue.at } : cue);
    if (isFigure) this.stage.still.src = pick(link, 'img', 'img').src;
    for (const [key, value] of Object.entries(cue.set || {})) {
      this.sliders.glide(key, undoes ? null : value);
    }
    if (cue.source) this.openSource(cue.source, blockOf(link));
  }

  /** @param {Cue} cue A pass that was left showing would hide what the notes speak of. */
  goTo({ at, pass = '' }) {
    this.touched = true;
    this.setFor = null;
    if (at !== undefined) this.stage.seek(at);
    this.stage.view(pass, { maySeek: at === undefined, spotlit: false });
  }

  /**
   * An item of a list is an exercise, which starts from the timeline's own values.
   * @param {HTMLElement | null} block
   * @param {string} [moved] The parameter that the reader has in hand.
   */
  enter(block, moved) {
    if (block && block !== this.block && block.closest('li')) this.sliders.resetAll(moved);
    this.block = block;
  }

  /**
   * @param {Cue} cue Obeyed only at a control's first move, so that the reader may then play.
   * @param {HTMLElement} block
   * @param {string} [moved]
   */
  setScene(cue, block, moved) {
    if (cue === this.setFor) return;
    this.enter(block, moved);
    this.goTo(cue);
    for (const [key, value] of Object.entries(cue.set || {})) this.sliders.set(key, value);
    this.setFor = cue;
  }

  showChanges() {
    this.changes.show();
    if (this.trials) this.trials.show();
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

  /** The dock has the first sliders that the notes speak of. */
  showSliders() {
    for (const param of this.data.params) this.listSlider(param);
    const cued = [...this.cues.values()].flatMap((cue) => Object.keys(cue.set || {}));
    const plain = this.data.params.filter((it) => it.type === 'float').map((it) => it.key);
    const docked = [...new Set([...cued, ...plain])].slice(0, DOCKED);
    this.dock.append(...docked.map((key) => this.sliders.control(this.sliders.param(key))));
  }

  async followTimeline() {
    if (!this.live || this.following) return;
    this.following = true;
    for (const param of this.sliders.follow(await this.live.params())) {
      this.listSlider(param);
      this.dock.prepend(this.sliders.control(param));
    }
    this.following = false;
  }

  // ---- The live scene ----

  /** @param {LiveScene} live */
  async compile(live) {
    this.showChanges();
    this.stage.say('Compiling…');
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
      for (const part of pickAll(document, '.trial, .dock, #parameters')) part.hidden = true;
      return;
    }
    const { live } = this;
    live.orrery.addEventListener('frame', () => this.followTimeline());
    live.orrery.addEventListener('lost', () => this.stage.say('Starting the scene again…'));
    live.orrery.addEventListener('restored', () => this.restore(live));
    live.orrery.addEventListener('fault', (event) => {
      this.report(/** @type {CustomEvent<string>} */ (event).detail);
    });
    this.stage.attach(live);
    this.restore(live);
    this.editor.onEdit = () => this.compile(live);
    this.editor.paint();
    this.showChanges();
    this.playIfBrisk(live);
  }
}

highlightExamples();
const scenePage = new ScenePage();
// Nothing is compiled for a reader who only looks at the cover.
if (CAN_GO_LIVE) {
  const approach = new IntersectionObserver((seen) => {
    if (!seen.some((it) => it.isIntersecting)) return;
    approach.disconnect();
    scenePage.goLive();
  }, { rootMargin: '0px 0px -12% 0px' });
  approach.observe(scenePage.root);
}

// What stays in view while the reader reads: the picture, its scrubber, and its passes.
// Until the scene is live, and wherever it cannot be, stills stand in for it.
/* exported Stage */
/* global pick, pickAll, make, setPressed */

const BUILD_STEP_MS = 900;

class Stage {
  /**
   * @param {HTMLElement} root
   * @param {SceneData} data
   * @param {() => void} onView Hears that `pass` changed.
   */
  constructor(root, data, onView) {
    this.root = root;
    this.data = data;
    this.onView = onView;
    this.still = pick(root, '.still', 'img');
    this.cover = this.still.src;
    this.playButton = pick(root, '.play', 'button');
    this.scrubber = pick(root, '.scrubber input', 'input');
    /** @type {LiveScene | null} */
    this.live = null;
    /** @type {Pass | undefined} None for the finished picture. */
    this.pass = undefined;
    this.spotlit = true;
    this.seconds = data.cover;
    this.seeksPass = false; // If the pass is not drawn at this instant, go to one at which it is.
    this.building = 0;

    this.playButton.onclick = () => this.toggle();
    pick(root, '.canvas').onclick = () => this.toggle();
    this.scrubber.oninput = () => this.seek(this.scrubber.valueAsNumber);
    pick(root, '.build').onclick = () => (this.building ? this.view('') : this.build(0));
    for (const button of pickAll(document, '[data-pass]')) {
      const label = button.dataset.pass || '';
      button.onclick = () => this.view(this.pass && this.pass.label === label ? '' : label);
    }
    // The filmstrip has up to three even rows.
    const count = data.bakes.length + data.passes.length;
    const across = Math.max(Math.ceil(count / Math.min(Math.ceil(count / 11), 3)), 6);
    pick(root, '.filmstrip').style.setProperty('--across', String(across));
    this.showTime();
    this.showPass();
  }

  /** @param {LiveScene} live */
  attach(live) {
    this.live = live;
    this.playButton.disabled = false;
    live.seek(this.seconds);
    live.orrery.addEventListener('change', () => this.showTime());
    live.orrery.addEventListener('frame', (event) => {
      this.takeFrame(/** @type {CustomEvent<Frame>} */ (event).detail);
    });
    // Nobody is watching.
    new IntersectionObserver((seen) => seen.some((it) => it.isIntersecting) || live.orrery.pause())
      .observe(this.root);
  }

  /** @param {string} text Empty for none. */
  say(text) {
    pick(this.root, '.status').textContent = text;
  }

  /** @param {Frame} frame */
  async takeFrame({ caughtUp }) {
    const { live, pass } = this;
    if (!live) return;
    this.root.classList.add('live');
    this.showTime();
    const isAbsent = pass && await live.viewIsAbsent();
    if (pass !== this.pass) return;
    if (pass && isAbsent && this.seeksPass) this.seek(pass.at);
    this.seeksPass = false;
    this.say(caughtUp < 1 ? `Simulating, ${Math.round(100 * caughtUp)}%` :
      isAbsent ? 'That pass is not drawn at this instant' : '');
  }

  toggle() {
    if (!this.live) return;
    const { orrery } = this.live;
    if (orrery.paused) orrery.play();
    else orrery.pause();
  }

  /** @param {number} seconds */
  seek(seconds) {
    this.seconds = seconds;
    if (this.live) {
      this.live.orrery.pause();
      this.live.seek(seconds);
    } else if (!this.pass) {
      const moments = pick(this.root, '.scrubber').querySelectorAll('img');
      const nearest = Math.floor(moments.length * seconds / this.data.duration);
      this.still.src = moments[Math.min(nearest, moments.length - 1)].src;
    }
    this.showTime();
  }

  showTime() {
    const { live, data } = this;
    const seconds = live ? live.seconds : this.seconds;
    const playing = Boolean(live && !live.orrery.paused);
    this.scrubber.value = String(seconds);
    this.root.style.setProperty('--played', String(seconds / data.duration));
    pick(this.root, '.transport output').textContent = `${seconds.toFixed(1)} s`;
    this.playButton.classList.toggle('playing', playing);
    this.playButton.setAttribute('aria-label', playing ? 'Pause' : 'Play');
  }

  /**
   * @param {string} label Empty for the finished picture.
   * @param {{maySeek?: boolean, spotlit?: boolean}} [options]
   */
  view(label, options = {}) {
    const { maySeek = true, spotlit = true } = options;
    clearTimeout(this.building);
    this.building = 0;
    const pass = [...this.data.bakes, ...this.data.passes].find((it) => it.label === label);
    this.pass = pass;
    this.spotlit = spotlit;
    this.still.src = pass ? pass.still : this.cover;
    if (this.live) this.live.view(label, spotlit).then(() => (this.seeksPass = maySeek));
    this.showPass();
    this.onView();
  }

  /** @param {number} step Shows each pass of the cover's frame in turn, from this one. */
  build(step) {
    const pass = this.data.passes.filter((it) => it.at === this.data.cover)[step];
    this.view(pass ? pass.label : '', { maySeek: false });
    if (pass) this.building = setTimeout(() => this.build(step + 1), BUILD_STEP_MS);
    this.showPass();
  }

  showPass() {
    const { pass } = this;
    for (const button of pickAll(document, '[data-pass]')) {
      setPressed(button, Boolean(pass && pass.label === button.dataset.pass));
    }
    const aside = pass && pass.spotlit && this.spotlit ? ' · changes lit' : '';
    pick(this.root, '.build').textContent = this.building ? 'Stop' : 'Build it up';
    pick(this.root, '.viewing p').replaceChildren(...(pass ?
      [make('b', '', pass.name), ` ${pass.about} `, make('span', 'target', pass.target + aside)] :
      ['The finished picture. Choose a pass above to look inside it.']));
  }
}

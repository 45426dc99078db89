// What stays in view while the reader reads: the picture, or one of its passes, and its scrubber.
// Until the scene is live, and wherever it cannot be, stills stand in for it.
//
// The event `view` says that `pass` has changed.
/* exported Stage */
/* global pick */

class Stage extends EventTarget {
  /**
   * @param {HTMLElement} root
   * @param {SceneData} data
   */
  constructor(root, data) {
    super();
    this.root = root;
    this.data = data;
    this.passes = [...data.bakes, ...data.passes];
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

    this.playButton.onclick = () => this.toggle();
    pick(root, '.canvas').onclick = () => this.toggle();
    this.scrubber.oninput = () => this.seek(this.scrubber.valueAsNumber);
    this.showTime();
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
    const pass = this.passes.find((it) => it.label === label);
    this.pass = pass;
    this.spotlit = spotlit;
    this.still.src = pass ? pass.still : this.cover;
    if (this.live) this.live.view(label, spotlit).then(() => (this.seeksPass = maySeek));
    this.dispatchEvent(new Event('view'));
  }
}

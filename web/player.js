// The page that plays a production: a cover, a loading bar, and the controls over the demo.
/* global ORRERY_PROGRAM, Orrery, Scrubber */

const STILL_MS = 2500; // How long the controls stay after the viewer's last move.
const NOTICE_MS = 4000;

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {'cover' | 'loading' | 'show' | 'fault'} state */
function enter(state) {
  if (document.body.dataset.state !== 'fault') document.body.dataset.state = state;
}

/** @param {string} message */
function fail(message) {
  part('fault').textContent = message.charAt(0).toUpperCase() + message.slice(1);
  enter('fault');
}

/**
 * Shows which way a two-way button stands, and names what it would do.
 * @param {string} id
 * @param {boolean} on
 * @param {string} action
 * @param {string} key
 */
function setSwitch(id, on, action, key) {
  part(id).classList.toggle('on', on);
  part(id).setAttribute('aria-label', action);
  part(id).title = `${action} (${key})`;
}

class Player {
  /** @param {Orrery} orrery */
  constructor(orrery) {
    this.orrery = orrery;
    this.scrubber = new Scrubber(part('scrubber'), orrery);
    this.loaded = false;
    this.timers = { still: 0, notice: 0, address: 0 };
    /** @type {Promise<WakeLockSentinel | null> | null} */ this.wakeLock = null;

    part('length').textContent = Scrubber.clockText(orrery.duration);
    part('mute').hidden = !orrery.sound;
    part('fullscreen').hidden = !document.fullscreenEnabled;
    this.listenToEngine();
    this.listenToViewer();
    this.followLink();
    this.showChange();
  }

  get showing() {
    return document.body.dataset.state === 'show';
  }

  listenToEngine() {
    /** @type {(type: string, hear: (detail: any) => void) => void} */
    const on = (type, hear) =>
      this.orrery.addEventListener(type, (/** @type {any} */ event) => hear(event.detail));
    on('change', () => this.showChange());
    on('frame', (/** @type {Frame} */ frame) => this.showTime(frame.caughtUp));
    on('fault', fail);
    on('lost', () => this.loaded && this.showLoading(0, 'Restarting the graphics'));
    on('restoring', (fraction) => this.showLoading(fraction, 'Restarting the graphics'));
    on('restored', () => this.loaded && this.raiseCurtain());
  }

  listenToViewer() {
    const { orrery } = this;
    part('pause').onclick = () => this.togglePause();
    part('mute').onclick = () => orrery.mute(!orrery.muted);
    part('link').onclick = () => this.copyLink();
    part('fullscreen').onclick = () => this.toggleFullscreen();
    part('scrubber').onchange = () => this.showChange();
    // After a click, Space should pause, and not press that button again.
    for (const button of Array.from(part('controls').querySelectorAll('button'))) {
      button.addEventListener('click', ({ detail }) => detail && button.blur());
    }

    // A finger has no other way to call for the controls, or to send them away.
    let touched = false;
    part('stage').onpointerdown = ({ pointerType }) => (touched = pointerType !== 'mouse');
    part('stage').onclick = () => {
      if (!touched || orrery.paused || innerWidth <= innerHeight) this.togglePause();
      else if (!document.body.classList.toggle('still')) this.stir();
    };
    part('stage').ondblclick = () => this.toggleFullscreen();
    addEventListener('pointermove', ({ pointerType }) => pointerType === 'mouse' && this.stir());
    addEventListener('focusin', () => this.stir());
    addEventListener('keydown', (event) => this.press(event));
    addEventListener('hashchange', () => this.followLink());
    document.addEventListener('fullscreenchange', () => this.showChange());
    document.addEventListener('visibilitychange', () => this.keepAwake());
  }

  // ---- What the viewer does ----

  async begin() {
    const { orrery } = this;
    if (document.body.dataset.state !== 'cover') return;
    if (orrery.sound) orrery.sound.wake();
    if (!this.loaded) await orrery.prepare(undefined, (done) => this.showLoading(done, 'Loading'));
    // Someone who looked away while it loaded should not miss the start.
    while (document.hidden) await new Promise(requestAnimationFrame);
    this.loaded = true;
    orrery.play();
    this.raiseCurtain();
  }

  togglePause() {
    if (!this.showing) this.begin().catch((fault) => fail(fault.message));
    else if (this.orrery.paused) this.orrery.play();
    else this.orrery.pause();
  }

  async toggleFullscreen() {
    try {
      if (document.fullscreenElement) return await document.exitFullscreen();
      await document.documentElement.requestFullscreen({ navigationUI: 'hide' });
      await screen.orientation.lock('landscape');
    } catch (refusal) {
      // Only a phone can be turned, and not every browser lets a page fill the screen.
    }
  }

  /**
   * The keys are the tool's.
   * @param {KeyboardEvent} event
   */
  press(event) {
    const { orrery } = this;
    const onButton = event.target instanceof HTMLButtonElement && event.key === ' ';
    if (event.ctrlKey || event.metaKey || event.altKey || onButton) return;
    /** @type {Record<string, () => void>} */
    const toggles = {
      ' ': () => this.togglePause(),
      f: () => this.toggleFullscreen(),
      m: () => orrery.mute(!orrery.muted),
    };
    /** @type {Record<string, () => void>} */
    const moves = {
      arrowleft: () => orrery.skipBars(-1),
      arrowright: () => orrery.skipBars(1),
      arrowup: () => orrery.skipRows(-1),
      arrowdown: () => orrery.skipRows(1),
      home: () => orrery.seek(0),
      end: () => orrery.seek(orrery.duration),
      q: () => orrery.seek(orrery.duration),
    };
    const key = event.key.toLowerCase();
    const action = (!event.repeat && toggles[key]) || (this.showing && moves[key]);
    if (action) action();
    if (action) event.preventDefault();
    this.stir();
  }

  // ---- Links ----

  followLink() {
    const link = /^#t=(.+)/.exec(location.hash);
    try {
      if (link) this.orrery.seek(this.orrery.instant(decodeURIComponent(link[1])));
    } catch (fault) {
      this.say(`This link’s time is wrong: ${/** @type {Error} */ (fault).message}`);
    }
  }

  writeLink() {
    const { seconds, ended } = this.orrery;
    const hundredths = ended ? 0 : Math.floor(100 * seconds + 0.001);
    const address = location.href.split('#')[0];
    history.replaceState(null, '', hundredths ? `${address}#t=${hundredths / 100}` : address);
  }

  async copyLink() {
    this.writeLink();
    const moment = Scrubber.clockText(this.orrery.seconds);
    try {
      await navigator.clipboard.writeText(location.href);
      this.say(`Copied a link to ${moment}`);
    } catch (refusal) {
      this.say(`The address bar now links to ${moment}`);
    }
  }

  // ---- What the viewer sees ----

  /**
   * @param {number} fraction
   * @param {string} doing
   */
  showLoading(fraction, doing) {
    enter('loading');
    part('caption').textContent = `${doing}…`;
    part('cover').style.setProperty('--loaded', String(fraction));
    part('loading').setAttribute('aria-valuenow', String(Math.round(100 * fraction)));
  }

  raiseCurtain() {
    enter('show');
    part('begin').blur();
    this.showChange();
  }

  showChange() {
    const { paused, muted, ended, seconds, duration, sound } = this.orrery;
    const full = document.fullscreenElement !== null;
    setSwitch('pause', paused, paused ? 'Play' : 'Pause', 'Space');
    setSwitch('mute', muted, muted ? 'Unmute' : 'Mute', 'M');
    setSwitch('fullscreen', full, full ? 'Leave full screen' : 'Full screen', 'F');
    this.showTime(1);
    this.stir();
    this.keepAwake();

    // Browsers limit how often the address may change.
    clearTimeout(this.timers.address);
    if (paused && this.showing) this.timers.address = setTimeout(() => this.writeLink(), 300);
    if (paused && this.showing && ended && !this.scrubber.drag) enter('cover');
    if (document.body.dataset.state !== 'cover') return;

    const length = Scrubber.clockText(duration);
    const span = seconds && !ended ? `From ${Scrubber.clockText(seconds)} of ${length}` : length;
    part('caption').textContent = `${span} · Drawn live${sound && !muted ? ', with sound' : ''}`;
  }

  /** @param {number} caughtUp */
  showTime(caughtUp) {
    const { orrery } = this;
    const { seconds } = orrery;
    const row = orrery.rowAt(seconds);
    const { title } = orrery.rows[row];
    part('now').textContent = Scrubber.clockText(seconds);
    part('scene').textContent = caughtUp < 1 ? `${title}, catching up…` : title;
    // In a making-of, each row has a page.
    for (const [i, link] of Array.from(part('pages').querySelectorAll('a')).entries()) {
      link.hidden = i !== row;
    }
    this.scrubber.show(seconds);
  }

  stir() {
    document.body.classList.remove('still');
    clearTimeout(this.timers.still);
    if (this.orrery.paused) return;
    this.timers.still = setTimeout(() => document.body.classList.add('still'), STILL_MS);
  }

  /** @param {string} text */
  say(text) {
    part('notice').textContent = text;
    clearTimeout(this.timers.notice);
    this.timers.notice = setTimeout(() => part('notice').replaceChildren(), NOTICE_MS);
  }

  /** A canvas, unlike a video, does not keep a phone's screen from dimming. */
  keepAwake() {
    const wanted = !this.orrery.paused && !document.hidden;
    if (!navigator.wakeLock || wanted === (this.wakeLock !== null)) return;
    if (this.wakeLock) this.wakeLock.then((lock) => lock && lock.release());
    this.wakeLock = wanted ? navigator.wakeLock.request('screen').catch(() => null) : null;
  }
}

// For scripts and the console, window.orrery is a promise of the Orrery.
window.orrery = Orrery.open(ORRERY_PROGRAM, part('stage'));
const player = window.orrery.then((orrery) => new Player(orrery));
player.catch((fault) => fail(fault.message));
part('begin').onclick = () => player.then((ready) => ready.togglePause(), () => {});

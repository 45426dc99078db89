// The passes as a story: a strip of numbered steps, a caption for the one on show, and a tour.
/* exported Steps */
/* global pick, pickAll, make, setPressed */

const TOUR_STEP_MS = 2200; // Long enough to read a caption.

class Steps {
  /**
   * @param {HTMLElement} root
   * @param {Stage} stage
   * @param {Cue[]} cues The notes' links.
   * @param {(path: string) => void} openSource
   */
  constructor(root, stage, cues, openSource) {
    this.root = root;
    this.stage = stage;
    this.openSource = openSource;
    this.strip = pick(root, '.filmstrip');
    /** The instants at which the notes show passes, with nothing else changed. */
    this.bestAt = new Map(cues.filter(({ set = {} }) => !Object.keys(set).length)
      .flatMap(({ pass, at }) => (pass && at !== undefined ? [[pass, at]] : [])));
    this.touring = 0;
    this.centred = '';

    for (const button of pickAll(document, '[data-pass]')) {
      const label = button.dataset.pass || '';
      button.onclick = () => stage.view(label === this.viewed ? '' : label);
    }
    pick(root, '.build').onclick = () => (this.touring ? stage.view('') : this.tour(0));
    pick(root, '.back').onclick = () => this.move(-1);
    pick(root, '.on').onclick = () => this.move(1);
    stage.addEventListener('view', () => {
      clearTimeout(this.touring);
      this.touring = 0;
      this.show();
      this.centre();
    });
    this.show();
  }

  get viewed() {
    return this.stage.pass ? this.stage.pass.label : '';
  }

  /** @param {number} steps The finished picture comes after the last, and before the first. */
  move(steps) {
    const labels = ['', ...this.stage.passes.map((pass) => pass.label)];
    this.stage.view(labels[(labels.indexOf(this.viewed) + steps + labels.length) % labels.length]);
  }

  /** @param {number} step Shows each pass of the cover's frame in turn, from this one. */
  tour(step) {
    const { passes, cover } = this.stage.data;
    const pass = passes.filter((it) => it.at === cover)[step];
    this.stage.view(pass ? pass.label : '');
    if (pass) this.touring = setTimeout(() => this.tour(step + 1), TOUR_STEP_MS);
    this.show();
  }

  centre() {
    if (this.viewed === this.centred) return;
    this.centred = this.viewed;
    const { offsetLeft, offsetWidth } = pick(this.strip, '[aria-pressed="true"]');
    this.strip.scrollTo({ left: offsetLeft + (offsetWidth - this.strip.clientWidth) / 2 });
  }

  show() {
    const { pass, passes } = this.stage;
    for (const button of pickAll(document, '[data-pass]')) {
      setPressed(button, button.dataset.pass === this.viewed);
    }
    this.root.classList.toggle('peeking', Boolean(pass));
    pick(this.root, '.build').textContent = this.touring ? 'Stop' : 'Build it up';
    pick(this.root, 'h2').textContent = pass ? `Step ${pass.step} of ${passes.length}` :
      `Built in ${passes.length} step${passes.length === 1 ? '' : 's'}`;
    pick(this.root, '.viewing').replaceChildren(...(pass ? this.caption(pass) :
      ['This is the finished picture. Choose a step to see what it adds, and how.']));
  }

  /** @param {Pass} pass It may be drawn all along, and yet add nothing for much of the time. */
  wayToBest(pass) {
    const at = this.bestAt.get(pass.label);
    if (at === undefined || at === this.stage.data.cover) return [];
    const button = make('button', 'best', `Best seen at ${at.toFixed(1)} s.`);
    button.onclick = () => this.stage.seek(at);
    return [button, ' '];
  }

  /** @param {Pass} pass */
  caption(pass) {
    const name = make(pass.source ? 'button' : 'b', 'name', pass.name);
    if (pass.source) name.onclick = () => this.openSource(pass.source);
    const aside = pass.spotlit && this.stage.spotlit ? ' · only what it adds is lit' : '';
    const target = make('span', 'target', pass.target + aside);
    return [name, ` ${pass.about} `, ...this.wayToBest(pass), target];
  }
}

// A diagram's place on the page: its canvas, its controls, and when it is drawn.
/* global Pen, WIDTH, clamp, make, pickAll, setPressed */
/* exported figure */

/** @typedef {'rust' | 'blue' | 'gold' | 'green'} Hue */
/** @typedef {(f: Figure) => (pen: Pen) => string | void} Setup */

class Figure {
  /** @param {HTMLElement} home @param {number} step @param {Setup} setup */
  constructor(home, step, setup) {
    this.home = home;
    this.step = step;
    this.height = 340; // The setup may change these two.
    this.isDark = false;

    this.canvas = make('canvas', '');
    this.board = make('span', 'board', this.canvas);
    this.verdict = make('span', 'verdict');
    home.append(this.board, this.verdict);
    this.isVisible = this.isDue = false;
    /** @type {(seconds: number) => boolean} Moves the clock on, and says whether it is running. */
    this.tick = () => false;
    this.drawnAt = 0;
    this.draw = setup(this);

    this.canvas.style.aspectRatio = `${WIDTH} / ${this.height}`;
    this.board.style.setProperty('--height', String(this.height));
    new ResizeObserver(() => this.redraw()).observe(this.canvas);
    new IntersectionObserver((entries) => {
      this.isVisible = entries[entries.length - 1].isIntersecting;
      this.redraw();
    }, { rootMargin: '100px' }).observe(home);
  }

  redraw() {
    if (this.isDue || !this.isVisible) return;
    this.isDue = true;
    requestAnimationFrame((now) => {
      this.isDue = false;
      if (this.tick(Math.min((now - this.drawnAt) / 1000, 0.05))) this.redraw();
      this.drawnAt = now;
      if (!this.canvas.clientWidth) return;
      this.verdict.textContent = this.draw(new Pen(this.canvas, this.height, this.isDark)) || '';
      // It may grow but never shrinks, or a slider would jump about under the reader's finger.
      this.verdict.style.minHeight = `${this.verdict.offsetHeight}px`;
    });
  }

  /**
   * @param {string} name @param {number} min @param {number} max @param {number} start
   * @param {{ by?: number, unit?: string, hue?: Hue, show?: Formula }} options `by` is 1 for whole
   *   numbers, and `show` gives the number that the reader sees.
   */
  slider(name, min, max, start, options = {}) {
    const { by = (max - min) / 1000, unit = '', hue = 'rust', show = Number } = options;
    const input = make('input', ''), shown = make('span', '');
    Object.assign(input, { type: 'range', min, max, step: by });
    input.setAttribute('aria-label', name);
    const row = make('span', `control ${hue}`, make('span', '', name), input, shown);
    const decimals = by >= 1 || max - min >= 50 ? 0 : max - min > 5 ? 1 : 2;
    const slider = {
      row,
      value: start,
      set(/** @type {number} */ value) {
        slider.value = input.valueAsNumber = value;
        shown.textContent = show(value).toFixed(decimals).replace('-', '−') + unit;
      },
    };
    slider.set(start);
    input.oninput = () => {
      slider.set(input.valueAsNumber);
      this.redraw();
    };
    this.home.append(row);
    return slider;
  }

  /**
   * A slider that runs by itself, round and round, until it is touched.
   * @param {number} length @param {number} start @param {string} unit @param {number} perSecond
   */
  clock(length, start, unit = ' s', perSecond = 1) {
    const time = this.slider('Time', 0, length, start, { unit }), button = make('button', 'run');
    let isRunning = false;
    const run = (/** @type {boolean} */ wanted) => {
      isRunning = wanted;
      button.textContent = wanted ? 'Pause' : 'Play';
      this.redraw();
    };
    run(!matchMedia('(prefers-reduced-motion: reduce)').matches);
    button.onclick = () => run(!isRunning);
    time.row.oninput = () => run(false);
    time.row.children[0].replaceWith(button);
    this.tick = (seconds) => {
      if (isRunning) time.set((time.value + seconds * perSecond) % length);
      return isRunning;
    };
    return time;
  }

  /**
   * Its value is the number of the one chosen.
   * @param {string[]} names
   */
  choice(names, value = 0) {
    const choice = { value }, buttons = names.map((name) => make('button', '', name));
    const choose = (/** @type {number} */ chosen) => {
      choice.value = chosen;
      buttons.forEach((button, i) => setPressed(button, i === chosen));
      this.redraw();
    };
    buttons.forEach((button, i) => (button.onclick = () => choose(i)));
    choose(value);
    this.home.append(make('span', 'options', ...buttons));
    return choice;
  }

  /**
   * A button that plays some samples.
   * @param {number} rate @param {() => number[]} synthesise
   */
  sound(rate, synthesise) {
    const button = make('button', 'run', '♪ Listen');
    button.onclick = () => {
      const samples = synthesise(), speaker = new AudioContext();
      const buffer = speaker.createBuffer(1, samples.length, rate);
      buffer.getChannelData(0).set(samples);
      const source = new AudioBufferSourceNode(speaker, { buffer });
      source.onended = () => speaker.close();
      source.connect(speaker.destination);
      source.start();
    };
    this.home.append(make('span', 'options', button));
  }

  /**
   * A point that is moved by pointer or arrow keys.
   * @param {string} name @param {Point} start @param {Hue} hue
   * @param {number[]} range Left, top, right and bottom.
   */
  handle(name, start, hue = 'rust', range = [12, 12, WIDTH - 12, this.height - 12]) {
    const handle = { at: start }, grip = make('button', `grip ${hue}`);
    grip.title = name;
    grip.setAttribute('aria-label', `${name}: drag, or use the arrow keys`);
    const move = (/** @type {number} */ x, /** @type {number} */ y) => {
      handle.at = [clamp(x, range[0], range[2]), clamp(y, range[1], range[3])];
      grip.style.left = `${100 * handle.at[0] / WIDTH}%`;
      grip.style.top = `calc(${100 * handle.at[1]}% / var(--height))`;
      this.redraw();
    };
    grip.onpointerdown = (event) => grip.setPointerCapture(event.pointerId);
    grip.onpointermove = (event) => {
      if (!grip.hasPointerCapture(event.pointerId)) return;
      const box = this.canvas.getBoundingClientRect(), scale = WIDTH / box.width;
      move((event.clientX - box.left) * scale, (event.clientY - box.top) * scale);
    };
    grip.onkeydown = (event) => {
      const is = (/** @type {string} */ way) => Number(event.key === `Arrow${way}`);
      const right = is('Right') - is('Left'), down = is('Down') - is('Up');
      if (!right && !down) return;
      event.preventDefault();
      move(handle.at[0] + 6 * right, handle.at[1] + 6 * down);
    };
    move(start[0], start[1]);
    this.board.append(grip);
    return handle;
  }
}

/**
 * Fills every place where the page asks for this diagram. `setup` adds the controls, and returns
 * the function that draws. That may return a sentence, to stand under the picture.
 * @param {string} name Its file's.
 * @param {number} steps The tool reads this too, and refuses a note that asks for more.
 * @param {Setup} setup
 */
function figure(name, steps, setup) {
  for (const home of pickAll(document, `[data-figure="${name}"]`))
    new Figure(home, Number(home.dataset.step) || steps, setup);
}

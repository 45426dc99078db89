// The parameters: what the reader has made of them, and their controls. One may have several.
/* exported Sliders, paramName, valueText */
/* global make */

const GLIDE_MS = 700;
const SLIDER_STEPS = 1000;

/** @param {number} number */
const shortly = (number) => String(Number(number.toPrecision(Math.abs(number) < 1000 ? 3 : 6)));

/** @param {Param} param */
const paramName = ({ key }) => key.replace(/_/g, ' ');

/**
 * @param {Param} param
 * @param {Value} value
 */
function valueText({ type }, value) {
  if (typeof value === 'string') return type === 'text' ? `“${value}”` : value || 'none';
  if (type === 'bool') return value[0] ? 'on' : 'off';
  return value.map(shortly).join(', ');
}

/**
 * Numbers are compared as they are shown.
 * @param {Param} param
 * @param {Value} one
 * @param {Value} other
 */
const isAlike = (param, one, other) => valueText(param, one) === valueText(param, other);

/**
 * How a slider's travel maps to a number. A wide range above zero is covered by ratios.
 * @param {Param} param
 */
function travelOf({ type, min, max, value }) {
  if (min === max) {
    const numbers = Array.isArray(value) ? value : [];
    max = Math.max(1, ...numbers.map((number) => 2 * Math.abs(number)));
    if (type === 'color') max = Math.max(1, ...numbers.map((number) => +(number > 1) * max));
    min = type === 'vector' || numbers.some((number) => number < 0) ? -max : 0;
  }
  const whole = type === 'int' || type === 'bool';
  const byRatio = !whole && min > 0 && max / min >= 50;
  const steps = whole ? Math.ceil(max - min) : SLIDER_STEPS;
  return {
    steps,
    /** @param {number} step */
    numberAt: (step) => (byRatio ? min * (max / min) ** (step / steps) :
      min + (whole ? step : (max - min) * step / steps)),
    /** @param {number} number */
    stepOf: (number) => steps * (byRatio ? Math.log(number / min) / Math.log(max / min) :
      (number - min) / (max - min)),
  };
}

class Sliders {
  /**
   * @param {Param[]} params
   * @param {(key: string, value: Value | null) => void} onChange
   */
  constructor(params, onChange) {
    this.params = new Map(params.map((param) => [param.key, param]));
    this.onChange = onChange;
    /** @type {Map<string, Value>} */
    this.settings = new Map();
    /** @type {Map<HTMLElement, () => void>} Each control, and what brings it up to date. */
    this.controls = new Map();
    /** @type {Map<string, number>} */
    this.glides = new Map();
  }

  /** @param {string} key */
  param(key) {
    return /** @type {Param} */ (this.params.get(key));
  }

  /**
   * Whether the timeline gives a parameter this value all through the scene.
   * @param {string} key
   * @param {Value} value
   */
  isHome(key, value) {
    const param = this.param(key);
    return !param.keyed && isAlike(param, value, param.value);
  }

  /**
   * Whether it now has this value, and keeps it.
   * @param {string} key
   * @param {Value} value
   */
  holds(key, value) {
    const set = this.settings.get(key);
    return set === undefined ? this.isHome(key, value) : isAlike(this.param(key), set, value);
  }

  /** @param {Param} param */
  valueOf(param) {
    const set = this.settings.get(param.key);
    return set === undefined ? param.value : set;
  }

  /**
   * @param {string} key
   * @param {Value | null} value Null gives it back to the timeline.
   */
  set(key, value) {
    cancelAnimationFrame(this.glides.get(key) || 0);
    if (value !== null && this.isHome(key, value)) value = null;
    if (value === null) this.settings.delete(key);
    else this.settings.set(key, value);
    this.refresh();
    this.onChange(key, value);
  }

  /**
   * The same, but the reader sees it move.
   * @param {string} key
   * @param {Value | null} value
   */
  glide(key, value) {
    const param = this.param(key);
    const [from, to, began] = [this.valueOf(param), value || param.value, performance.now()];
    const jumps = param.type === 'int' || param.type === 'bool' ||
      matchMedia('(prefers-reduced-motion: reduce)').matches;
    const step = () => {
      const t = (performance.now() - began) / GLIDE_MS;
      if (t >= 1 || jumps || !Array.isArray(from) || !Array.isArray(to)) {
        this.set(key, value);
        return;
      }
      this.set(key, from.map((number, i) => number + (to[i] - number) * t * t * (3 - 2 * t)));
      this.glides.set(key, requestAnimationFrame(step));
    };
    step();
  }

  /** @param {string} [spared] */
  resetAll(spared) {
    for (const key of [...this.settings.keys()]) if (key !== spared) this.set(key, null);
  }

  /**
   * Takes the timeline's values from the running scene.
   * @param {Param[]} params
   * @returns {Param[]} Those that are new, because an edit declared them.
   */
  follow(params) {
    const fresh = params.filter((param) => !this.params.has(param.key));
    for (const param of fresh) this.params.set(param.key, param);
    for (const { key, value } of params) Object.assign(this.params.get(key) || {}, { value });
    this.refresh();
    return fresh;
  }

  refresh() {
    for (const [control, update] of this.controls) {
      if (control.isConnected) update();
      else this.controls.delete(control);
    }
  }

  /**
   * Put it on the page before any value changes.
   * @param {Param} param
   */
  control(param) {
    const readout = make('output', '');
    const undo = make('button', 'undo');
    undo.setAttribute('aria-label', `Reset ${param.key}`);
    undo.onclick = () => this.set(param.key, null);
    const name = make('span', 'name', paramName(param));
    const inputs = make('div', 'inputs');
    const about = make('p', '', param.about, param.keyed ? make('em', '', ' · keyframed') : '');
    const control = make('div', `slider ${param.type}`, name, readout, undo, inputs, about);
    control.dataset.key = param.key;

    const updates = Array.isArray(param.value) ?
      param.value.map((_, component) => this.addRange(inputs, param, component)) :
      param.type === 'text' ? [this.addField(inputs, param)] : [];
    const update = () => {
      const value = this.valueOf(param);
      control.classList.toggle('changed', this.settings.has(param.key));
      for (const updateInput of updates) updateInput();
      readout.value = param.type === 'text' ? '' : valueText(param, value);
      const isBrief = param.value.length === 1 && !param.keyed;
      undo.textContent = isBrief ? `Back to ${valueText(param, param.value)}` : 'Put back';
      if (param.type === 'color' && Array.isArray(value)) {
        const rgb = value.map((part) => part / Math.max(1, ...value));
        control.style.setProperty('--swatch', `color(srgb-linear ${rgb.join(' ')})`);
      }
    };
    update();
    this.controls.set(control, update);
    return control;
  }

  /**
   * @param {HTMLElement} inputs
   * @param {Param} param
   * @param {number} component
   */
  addRange(inputs, param, component) {
    const { steps, numberAt, stepOf } = travelOf(param);
    const numbers = () => /** @type {number[]} */ (this.valueOf(param));
    const range = Object.assign(make('input', ''), { type: 'range', max: String(steps) });
    const part = param.value.length > 1 ? (param.type === 'color' ? 'rgb' : 'xyzw')[component] : '';
    range.setAttribute('aria-label', `${param.key} ${part}`.trim());
    range.oninput = () => this.set(param.key,
      numbers().map((number, i) => (i === component ? numberAt(range.valueAsNumber) : number)));
    inputs.append(range);
    return () => {
      const number = numbers()[component];
      range.value = String(stepOf(number));
      range.setAttribute('aria-valuetext', shortly(number));
      range.style.setProperty('--now', String(range.valueAsNumber / steps));
      range.style.setProperty('--home', String(stepOf(+param.value[component]) / steps));
    };
  }

  /**
   * @param {HTMLElement} inputs
   * @param {Param} param
   */
  addField(inputs, param) {
    const field = Object.assign(make('textarea', ''), { rows: 1, maxLength: 2000 });
    field.setAttribute('aria-label', param.key);
    field.oninput = () => this.set(param.key, field.value);
    inputs.append(field);
    return () => {
      if (field.value !== this.valueOf(param)) field.value = String(this.valueOf(param));
    };
  }
}

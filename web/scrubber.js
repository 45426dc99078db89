// A slider over the whole production, with a stretch for each row of its timeline.
/* exported Scrubber */

class Scrubber {
  /** @param {number} seconds */
  static clockText(seconds) {
    const whole = Math.floor(seconds + 0.001);
    return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
  }

  /**
   * @param {HTMLElement} element
   * @param {Orrery} orrery
   */
  constructor(element, orrery) {
    this.element = element;
    this.orrery = orrery;
    /** @type {{wasPlaying: boolean} | null} */ this.drag = null;
    this.tracks = ['rows', 'rows played'].map((name) => this.addTrack(name));
    this.add('head');
    this.tip = this.add('tip');
    element.setAttribute('aria-valuemax', orrery.duration.toFixed(1));

    element.addEventListener('pointerdown', (event) => this.grab(event));
    element.addEventListener('pointermove', (event) => this.point(event));
    element.addEventListener('lostpointercapture', () => this.release());
    element.addEventListener('pointerleave', () => this.mark(-1, ''));
  }

  /** @param {string} className */
  add(className) {
    return this.element.appendChild(Object.assign(document.createElement('div'), { className }));
  }

  /** @param {string} className */
  addTrack(className) {
    const track = this.add(className);
    for (const { start, duration } of this.orrery.rows) {
      const { style } = track.appendChild(document.createElement('i'));
      style.left = `${100 * start / this.orrery.duration}%`;
      style.width = `${100 * duration / this.orrery.duration}%`;
    }
    return track;
  }

  /** @param {number} seconds */
  show(seconds) {
    const { element, orrery } = this;
    element.style.setProperty('--at', (seconds / orrery.duration).toFixed(4));
    element.setAttribute('aria-valuenow', seconds.toFixed(1));
    const { title } = orrery.rows[orrery.rowAt(seconds)];
    element.setAttribute('aria-valuetext', `${Scrubber.clockText(seconds)}, ${title}`);
  }

  /** @param {PointerEvent} event */
  grab(event) {
    if (event.button !== 0 || this.drag) return;
    this.element.setPointerCapture(event.pointerId);
    this.drag = { wasPlaying: !this.orrery.paused };
    this.orrery.pause();
    this.point(event);
  }

  /** @param {PointerEvent} event */
  point(event) {
    const { element, orrery } = this;
    const { left, width } = element.getBoundingClientRect();
    const fraction = Math.min(Math.max((event.clientX - left) / width, 0), 1);
    const seconds = fraction * orrery.duration;
    const row = orrery.rowAt(seconds);
    this.mark(row, `${orrery.rows[row].title}   ${Scrubber.clockText(seconds)}`);
    element.style.setProperty('--pointed', String(fraction));
    element.style.setProperty('--half', `${this.tip.offsetWidth / 2}px`);
    if (this.drag) orrery.seek(seconds);
  }

  release() {
    const { drag, orrery } = this;
    this.drag = null;
    if (drag && drag.wasPlaying && !orrery.ended) orrery.play();
    this.element.dispatchEvent(new Event('change'));
  }

  /**
   * @param {number} pointed A row, or none if below zero.
   * @param {string} text
   */
  mark(pointed, text) {
    this.tip.textContent = text;
    for (const { children } of this.tracks) {
      Array.from(children, (row, i) => row.classList.toggle('pointed', i === pointed));
    }
  }
}

// A picture halved again and again, and the glow that the copies add up to.
/* global clamp, distance, figure, mix, times, toneMap */

figure('bloom', 1, (f) => {
  f.height = 370;
  f.isDark = true;
  const COLUMNS = 128, ROWS = 64, LEVELS = 5, VIEW = [80, 8, 480, 240], ZOOM = VIEW[2] / COLUMNS;
  const used = f.slider('Copies added', 0, LEVELS, LEVELS, { by: 1, hue: 'blue' });
  const power = f.slider('Right-hand lamp', 1.5, 60, 30, { hue: 'gold' });
  /** @typedef {(x: number, y: number) => number} Picture */

  /**
   * Keeps a picture's texels, and reads between them as a graphics card does.
   * @param {number} level @param {Picture} shade @returns {Picture}
   */
  function keep(level, shade) {
    const w = COLUMNS >> level, h = ROWS >> level;
    const texels = times(w * h, (i) => shade(i % w + 0.5, Math.floor(i / w) + 0.5));
    /** @type {Picture} */
    const texel = (x, y) => texels[clamp(y, 0, h - 1) * w + clamp(x, 0, w - 1)];
    return (x, y) => {
      const i = Math.floor(x - 0.5), k = Math.floor(y - 0.5), u = x - 0.5 - i;
      return mix(mix(texel(i, k), texel(i + 1, k), u), mix(texel(i, k + 1), texel(i + 1, k + 1), u),
        y - 0.5 - k);
    };
  }
  /** @type {(p: Picture) => Picture} The dual filter. */
  const halved = (p) => (x, y) => (p(2 * x, 2 * y) + p(2 * x - 1, 2 * y - 1) +
    p(2 * x + 1, 2 * y - 1) + p(2 * x - 1, 2 * y + 1) + p(2 * x + 1, 2 * y + 1)) / 5;
  /** @type {(p: Picture, x: number, y: number) => number} */
  const smoothed = (p, x, y) => (p(x - 0.7, y) + p(x + 0.7, y) + p(x, y - 0.7) + p(x, y + 0.7)) / 4;
  /** @param {number} light */
  const shown = (light) => [toneMap(light), toneMap(0.55 * light), toneMap(0.25 * light + 0.006)];

  return (pen) => {
    const copies = [keep(0, (x, y) => power.value * clamp(4 - distance([x, y], [80, 32])) +
      1.5 * clamp(4 - distance([x, y], [32, 32])))];
    for (let i = 1; i <= LEVELS; i++) copies.push(keep(i, halved(copies[i - 1])));
    let glow = keep(LEVELS, () => 0);
    for (let i = used.value; i > 0; i--) {
      const coarser = glow;
      glow = keep(i, (x, y) => smoothed(copies[i], x, y) + smoothed(coarser, x / 2, y / 2));
    }
    pen.paint(VIEW, ZOOM / 2, (x, y) => {
      const u = (x - VIEW[0]) / ZOOM, v = (y - VIEW[1]) / ZOOM;
      return shown(copies[0](u, v) + 0.15 * glow(u / 2, v / 2));
    });
    pen.box(VIEW, pen.inks.solid, 1);
    for (let i = 1; i <= LEVELS; i++) {
      const area = [126 * i - 118, 268, 120, 60], cell = 120 / (COLUMNS >> i);
      pen.paint(area, cell,
        (x, y) => shown(copies[i]((x - area[0]) / cell, (y - 268) / cell)), false);
      pen.box(area, i <= used.value ? pen.inks.blue : pen.inks.solid, 1.5);
      pen.label(`1/${2 ** i}`, [area[0] + 60, 349]);
    }
  };
});

// 1: a ray's two totals. 2: a second march from every step, to the sun. 3: that light, stored.
/* global WIDTH, between, distance, fade, figure, mix, octaves, percent, smoothstep, times */

figure('smoke', 3, (f) => {
  f.height = f.step === 1 ? 380 : 320;
  f.isDark = true;
  const FROM = 70, TO = 610, SKY = [0, 0, WIDTH, f.step === 1 ? 250 : 320], SUN_STEPS = 12;
  const middle = SKY[3] * (f.step === 1 ? 0.5 : 0.6);
  const cloud = times(320 * 160, (i) => {
    const x = 2 * (i % 320), y = 2 * Math.floor(i / 320);
    const bulk = 1 - Math.hypot((x - 345) / 235, (y - middle) / 100);
    return smoothstep(0, 0.6, bulk + 1.1 * (octaves(x / 55, y / 55 + 4, 4) - 0.55));
  });
  const eye = f.handle('The ray', [FROM - 40, middle], 'rust', [30, 40, 30, SKY[3] - 30]);
  const sun = f.step > 1 && f.handle('The sun', [520, 30], 'gold');
  const thickness = f.slider('Density', 0, 4, f.step === 1 ? 1 : 1.6, { hue: 'blue' });
  const steps = f.slider('Steps', 4, 40, 14, { by: 1 });
  const grid = f.step === 3 && f.slider('Cells across', 6, 64, 20, { by: 1, hue: 'gold' });

  /** @param {number} x @param {number} y */
  const density = (x, y) => (x < 0 || x >= WIDTH ? 0
    : 0.01 * thickness.value * (cloud[(y >> 1) * 320 + (x >> 1)] || 0));
  /** @param {number} x @param {number} y */
  function sunlight(x, y) {
    if (!sun) return 1;
    let depth = 0;
    for (let i = 0.5; i < SUN_STEPS; i++)
      depth += density(mix(x, sun.at[0], i / SUN_STEPS), mix(y, sun.at[1], i / SUN_STEPS));
    return Math.exp(-depth * distance([x, y], sun.at) / SUN_STEPS);
  }

  /**
   * The same from a table, blended between the four nearest cells.
   * @param {number} cell
   */
  function stored(cell) {
    const table = times(66, (i) => times(34, (k) => sunlight(i * cell, k * cell)));
    return (/** @type {number} */ x, /** @type {number} */ y) => {
      const i = Math.floor(x / cell), k = Math.floor(y / cell), u = x / cell - i;
      return mix(mix(table[i][k], table[i + 1][k], u),
        mix(table[i][k + 1], table[i + 1][k + 1], u), y / cell - k);
    };
  }

  return (pen) => {
    const { ground, gold, blue, rust, ink } = pen.inks, y = eye.at[1];
    const cell = grid ? WIDTH / grid.value : 0, lit = grid ? stored(cell) : sunlight;
    pen.paint(SKY, 2.5, (px, py) => {
      const cover = 1 - Math.exp(-130 * density(px, py));
      if (!cover) return ground;
      const light = sun ? lit(px, py) ** 0.7 : 0.3;
      return between(ground, between([0.16, 0.2, 0.34], [1, 0.86, 0.64], light), cover);
    });
    for (let x = 0; grid && x < WIDTH; x += cell) {
      pen.line([[x, 0], [x, 320]], fade(gold, 0.16), 1);
      pen.line([[0, x], [WIDTH, x]], fade(gold, 0.16), 1);
    }
    if (sun) pen.glow(sun.at, 90, gold);

    const length = (TO - FROM) / steps.value, shares = [[FROM, 280]];
    let share = 1;
    for (let i = 0; i < steps.value; i++) {
      const left = FROM + i * length, at = [left + length / 2, y];
      const taken = share * (1 - Math.exp(-density(at[0], y) * length));
      if (sun && !grid) {
        pen.line([at, sun.at], fade(gold, 0.25), 1);
        for (let k = 0.5; k < SUN_STEPS; k++)
          pen.dot(between(at, sun.at, k / SUN_STEPS), gold, 1.2);
      }
      pen.line([[left, y], [left + length, y]], fade(rust, 0.25 + 0.75 * share), 1 + 3 * share);
      pen.dot(at, ink, 2.5);
      if (!sun) pen.box([left + 1, 364 - 84 * share, length - 2, 84 * taken], gold);
      share -= taken;
      shares.push([left + length, 364 - 84 * share]);
    }
    if (sun) return `${steps.value * (grid ? 2 : 1 + SUN_STEPS)} look-ups for this one ray.`;
    pen.shape([[FROM, 364], ...shares, [TO, 364]], fade(blue, 0.15));
    pen.line(shares, blue, 2);
    pen.label('share that gets through', [FROM, 262], blue, 0);
    pen.label('light added', [TO, 262], gold, 1);
    return `The pixel is ${percent(1 - share)} smoke, and ${percent(share)} whatever lies behind.`;
  };
});

// 1: one pixel averages the open sky on its way to the sun. 2: every pixel does so.
/* global TAU, WIDTH, between, distance, fade, figure, hash, plus, polar, times, toneMap */

figure('shafts', 2, (f) => {
  f.height = 320;
  f.isDark = true;
  const COLUMNS = 320, ROWS = 160, CELL = 2, REACH = 0.85;
  const ROCKS = [[285, 128, 26], [420, 150, 22], [215, 70, 16], [370, 55, 12], [250, 190, 18],
    [480, 80, 15], [345, 200, 10]];
  const outlines = ROCKS.map(([x, y, radius], i) =>
    times(9, (k) => plus([x, y], polar(TAU * k / 9, radius * (1 + 0.25 * hash(i, k))))));
  const sky = Float32Array.from({ length: COLUMNS * ROWS }, (_, i) => Number(ROCKS.every((rock) =>
    distance(rock, [i % COLUMNS * CELL, Math.floor(i / COLUMNS) * CELL]) > rock[2])));
  const sun = f.handle('The sun', [350, 96], 'gold');
  const pixel = f.step === 1 && f.handle('The pixel', [130, 215], 'blue');
  const samples = f.slider('Samples', 2, 24, f.step === 1 ? 16 : 7, { by: 1, hue: 'blue' });
  const passes = f.step === 2 && f.choice(['One pass', 'Two passes'], 1);

  /** @param {Float32Array} picture @param {number} x @param {number} y */
  const read = (picture, x, y) => picture[Math.floor(y / CELL) * COLUMNS + Math.floor(x / CELL)];
  /**
   * Each sample is nearer to the sun than the last by the same ratio.
   * @param {Float32Array} picture @param {number} ratio
   */
  const smear = (picture, ratio) => picture.map((_, i) => {
    const [sunX, sunY] = sun.at;
    let x = (i % COLUMNS + 0.5) * CELL - sunX, y = (Math.floor(i / COLUMNS) + 0.5) * CELL - sunY;
    let open = 0;
    for (let k = 0; k < samples.value; k++, x *= ratio, y *= ratio)
      open += read(picture, sunX + x, sunY + y);
    return open / samples.value;
  });

  return (pen) => {
    const { ground, gold, blue, ink } = pen.inks, stride = (1 - REACH) ** (1 / samples.value);
    const first = passes && passes.value ? smear(sky, stride ** (1 / samples.value)) : sky;
    const open = pixel ? sky : smear(first, stride);
    pen.paint([0, 0, WIDTH, 320], CELL, (x, y) => {
      const dust = 1 / (1 + (distance([x, y], sun.at) / 90) ** 2);
      const glow = dust * (pixel ? 0.6 : read(open, x, y) ** 4);
      return [ground[0] + toneMap(0.9 * glow), toneMap(0.45 * glow), toneMap(0.17 * glow + 0.01)];
    });
    for (const outline of outlines) pen.shape(outline, ground);
    if (!pixel)
      return passes && passes.value
        ? `${2 * samples.value} samples do the work of ${samples.value ** 2}.`
        : `${samples.value} samples leave ${samples.value} copies of each rock.`;

    const stops = times(samples.value, (k) => between(sun.at, pixel.at, stride ** k));
    const clear = stops.filter(([x, y]) => read(sky, x, y));
    pen.line([pixel.at, sun.at], fade(ink, 0.6), 1);
    for (const at of stops) {
      pen.dot(at, ground, 4.5);
      pen.dot(at, clear.includes(at) ? gold : blue, 3.2);
    }
    return `${clear.length} of ${stops.length} samples find open sky.`;
  };
});

// A column of pixels counts its samples that lie in the sun. Jitter turns the bands into grain.
/* global between, clamp, fade, figure, mix, sum, times */

figure('sunbeam', 1, (f) => {
  f.isDark = true;
  const EYE = [36, 190], WALL = 500, ROOF = 30, ROWS = 64, GAPS = [[115, 168], [190, 218]];
  const samples = f.slider('Samples on a ray', 2, 40, 6, { by: 1, hue: 'gold' });
  const method = f.choice(['In step', 'Jittered', 'Jittered and blurred']);
  /** @param {Point} p */
  const isLit = ([x, y]) => GAPS.some(([from, to]) =>
    x - 0.9 * (y - ROOF) > from && x - 0.9 * (y - ROOF) < to);
  /** @param {number} row */
  const endOf = (row) => [WALL, mix(ROOF + 8, 332, (row + 0.5) / ROWS)];
  /** @param {number} row @param {number} count @param {number} jitter */
  const stops = (row, count, jitter) =>
    times(count, (i) => between(EYE, endOf(row), (i + jitter) / count));
  /** @param {Point[]} points */
  const litShare = (points) => points.filter(isLit).length / points.length;

  return (pen) => {
    const { gold, solid, faded, ground } = pen.inks;
    pen.box([0, 0, WALL, ROOF], solid);
    for (const [from, to] of GAPS)
      pen.shape([[from - 27, 0], [to - 27, 0], [to + 279, 340], [from + 279, 340]],
        between(ground, gold, 0.25));
    const rays = times(ROWS, (row) =>
      stops(row, samples.value, method.value ? [0.125, 0.625, 0.375, 0.875][row % 4] : 0.5));
    rays.forEach((points, row) => {
      pen.line([EYE, endOf(row)], fade(faded, 0.1), 1);
      for (const at of points) pen.dot(at, isLit(at) ? gold : fade(faded, 0.6), 1.3);
    });
    pen.eye(EYE, [WALL, 190]);

    const found = rays.map(litShare);
    const blurred = found.map((_, row) =>
      sum(times(4, (k) => found[clamp(row - 2, 0, ROWS - 4) + k])) / 4);
    const truth = times(ROWS, (row) => litShare(stops(row, 600, 0.5)));
    [method.value === 2 ? blurred : found, truth].forEach((column, i) => {
      const left = 508 + 66 * i;
      pen.paint([left, ROOF + 8, 58, 294], 294 / ROWS, (x, y) =>
        between(ground, gold, clamp(2.6 * column[Math.floor((y - ROOF - 8) / 294 * ROWS)])), false);
      pen.label(i ? 'true' : 'found', [left + 29, 18]);
    });
  };
});

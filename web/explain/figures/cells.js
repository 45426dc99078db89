// 1: cellular noise, from the two nearest points. 2: each point gets a handicap that breathes.
/* global WIDTH, fade, figure, fract, hash, times */

figure('cells', 2, (f) => {
  f.height = 300;
  f.isDark = true;
  const CELL = 80, COLUMNS = 10;
  const points = times(COLUMNS * 6, (i) => [(i % COLUMNS - 0.85 + 0.7 * hash(i, 4)) * CELL,
    (Math.floor(i / COLUMNS) - 0.85 + 0.7 * hash(i, 5)) * CELL]);
  const probe = f.step === 1 && f.handle('The place asked about', [330, 140], 'blue');
  const view = f.step === 1 && f.choice(['The nearest', 'Second nearest less nearest'], 1);
  const age = f.step === 2 && f.slider('Time', 0, 2, 0.3);

  /**
   * The squared distances to the nearest two points, in cells, and which points they are.
   * @param {number} x @param {number} y @param {number[]} handicaps
   */
  function nearestTwo(x, y, handicaps) {
    let first = 9, second = 9, winner = 0, runnerUp = 0;
    for (let k = 0; k < 9; k++) {
      const i = (Math.floor(y / CELL) + Math.floor(k / 3)) * COLUMNS + Math.floor(x / CELL) + k % 3;
      const power = ((points[i][0] - x) ** 2 + (points[i][1] - y) ** 2) / CELL ** 2 + handicaps[i];
      if (power < first) [second, runnerUp, first, winner] = [first, winner, power, i];
      else if (power < second) [second, runnerUp] = [power, i];
    }
    return { first, second, winner, runnerUp };
  }

  return (pen) => {
    const handicaps = points.map((_, i) =>
      (age ? 1.2 * Math.abs(fract(age.value + hash(i, 6)) - 0.5) : 0));
    pen.paint([0, 0, WIDTH, 300], 2, (x, y) => {
      const { first, second } = nearestTwo(x, y, handicaps);
      const heat = view && !view.value ? 1 - 0.9 * Math.sqrt(first)
        : 1 - 0.75 * Math.exp(-4 * (Math.sqrt(second) - Math.sqrt(first)));
      return [1.1 * heat, 0.78 * heat ** 2, 0.4 * heat ** 4];
    });
    const { ground, ink } = pen.inks;
    points.forEach((at, i) => {
      pen.dot(at, ground, 2.5);
      if (age) pen.disc(at, 45 * handicaps[i], fade(ground, 0.7), 1);
    });
    if (!probe) return;
    const { winner, runnerUp } = nearestTwo(probe.at[0], probe.at[1], handicaps);
    pen.line([points[winner], probe.at, points[runnerUp]], ground, 4.5);
    pen.line([points[winner], probe.at], ink, 2);
    pen.dashes([points[runnerUp], probe.at], ink, 2);
  };
});

// A level becomes a rung of a ramp, rounded plainly or after a nudge that differs by the cell.
/* global SIXTEEN, WIDTH, between, clamp, figure, fract */

figure('dither', 1, (f) => {
  f.height = 300;
  f.isDark = true;
  const RAMPS = [[0, 1, 10, 11, 12, 14, 15], [0, 1, 2, 3, 4, 5, 15], [0, 1, 6, 7, 8, 9, 15]];
  const ramp = f.choice(['Ice', 'Rose', 'Fire']);
  const size = f.slider('Size of a cell', 2, 16, 8, { by: 1, hue: 'blue' });

  return (pen) => {
    const cell = size.value, rungs = RAMPS[ramp.value].map((i) => SIXTEEN[i]);
    /** @param {number} level */
    const rung = (level) => rungs[clamp(Math.floor(level), 0, 6)];
    /** @type {((level: number, isOdd: number) => Point)[]} */
    const ways = [(level) => between(rung(level), rung(level + 1), fract(level)),
      (level) => rung(level + 0.5), (level, isOdd) => rung(level + 0.25 + 0.5 * isOdd)];
    ways.forEach((way, i) => {
      const top = 32 + 98 * i, area = [0, top, Math.ceil(WIDTH / cell), Math.round(64 / cell)];
      pen.paint([0, top, area[2] * cell, area[3] * cell], cell, (x, y) =>
        way(6 * x / WIDTH, (Math.floor(x / cell) + Math.floor((y - top) / cell)) % 2), false);
      pen.label(['what we want', 'the nearest rung', 'dithered'][i], [8, top - 15],
        pen.inks.faded, 0);
    });
  };
});

// 1: a hash places each star from its number. 2: one star to a cell. 3: only the near cells.
/* global WIDTH, between, distance, fade, figure, fract, hash, percent, plus */

figure('scatter', 3, (f) => {
  f.height = 320;
  f.isDark = true;
  const CELL = 40, COLUMNS = 16, ROWS = 8;
  /** @param {Pen} pen @param {Point} at @param {number} dice */
  function star(pen, at, dice) {
    const colour = between(pen.inks.gold, pen.inks.blue, fract(17 * dice));
    pen.glow(at, 6 + 16 * dice ** 4, colour);
    pen.dot(at, between(colour, [1, 1, 1], 0.6), 0.9 + 1.4 * dice ** 4);
  }

  if (f.step === 1) {
    const number = f.slider('Star number', 1, 300, 120, { by: 1 });
    return (pen) => {
      const { rust, faded } = pen.inks, n = number.value;
      /** @param {number} i */
      const place = (i) => [WIDTH * hash(i, 0), 320 * hash(i, 1)];
      for (let i = 1; i <= n; i++) star(pen, place(i), hash(i, 2));
      pen.dashes([[place(n)[0], 0], place(n), [0, place(n)[1]]], faded);
      pen.disc(place(n), 12, rust, 2);
      return `Star ${n} is always ${percent(hash(n, 0))} across and ${percent(hash(n, 1))} down.`;
    };
  }

  const jitter = f.slider('Scatter', 0, 1, f.step === 2 ? 0 : 1);
  const camera = f.step === 3 && f.handle('The camera', [250, 165], 'blue');
  return (pen) => {
    const { blue, solid } = pen.inks;
    let visited = 0;
    for (let i = 0; i < COLUMNS * ROWS; i++) {
      const column = i % COLUMNS, row = Math.floor(i / COLUMNS);
      const middle = [(column + 0.5) * CELL, (row + 0.5) * CELL];
      const area = [column * CELL, row * CELL, CELL, CELL];
      pen.box(area, solid, 1);
      if (camera && distance(middle, camera.at) > 125) continue;
      if (camera) pen.box(area, fade(blue, 0.13));
      visited++;
      for (let k = 0; k < (camera ? 3 : 1); k++)
        star(pen, plus(middle, [hash(i, k, 1) - 0.5, hash(i, k, 2) - 0.5], 34 * jitter.value),
          hash(i, k, 3) / (1 + 0.3 * k));
    }
    return camera ? `${visited} cells are visited, however large the field may be.` : '';
  };
});

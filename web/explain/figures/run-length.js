// A small picture as runs of one colour, and what each way of mixing two colours costs.
/* global SIXTEEN, WIDTH, distance, figure, sum, times */

figure('run-length', 1, (f) => {
  f.height = 350;
  f.isDark = true;
  const COLUMNS = 32, ROWS = 14, CELL = 20, SKY = [1, 2, 3, 4, 5], SUN = 9;
  const row = f.handle('The row', [620, 170], 'blue', [620, 10, 620, 270]);
  const mixing = f.choice(['Plain bands', 'Mixed by rows', 'Mixed in a chequer']);
  /** @param {number} x @param {number} y */
  function colourAt(x, y) {
    if (distance([x, y], [15.5, 11]) < 6) return SUN;
    const nudge = [0.5, y % 2, (x + y) % 2][mixing.value];
    return SKY[Math.min(Math.floor(y / 3.3 + 0.9 * nudge), 4)];
  }
  /** @param {number} y */
  function runsOf(y) {
    const starts = times(COLUMNS, (x) => x)
      .filter((x) => !x || colourAt(x, y) !== colourAt(x - 1, y));
    return starts.map((x, i) => ({ x, length: (starts[i + 1] || COLUMNS) - x }));
  }

  return (pen) => {
    const { ink, ground } = pen.inks, chosen = Math.floor(row.at[1] / CELL);
    for (let y = 0; y < ROWS; y++)
      for (const { x, length } of runsOf(y)) {
        const colour = SIXTEEN[colourAt(x, y)];
        pen.box([x * CELL + 1, y * CELL + 1, length * CELL - 2, CELL - 2], colour);
        if (y !== chosen) continue;
        pen.box([x * CELL + 1, 292, length * CELL - 2, CELL], colour);
        pen.label(String(length), [(x + length / 2) * CELL, 332], ink);
      }
    pen.box([0, chosen * CELL, WIDTH, CELL], ground, 4);
    pen.box([0, chosen * CELL, WIDTH, CELL], ink, 2);
    return `${COLUMNS * ROWS} cells in ${sum(times(ROWS, (y) => runsOf(y).length))} runs.`;
  };
});

// Kefrens bars: one line of pixels that is stamped on the way down the screen, and never cleared.
/* global between, figure, scaled, times */

figure('one-line', 1, (f) => {
  f.isDark = true;
  const COLUMNS = 150, ROWS = 68, CELL = 4, TOP = 60, DASH = [0.35, 0.65, 1, 1.35, 1, 0.65, 0.3];
  const beam = f.handle('The line being shown', [20, 290], 'rust', [20, TOP, 20, 331]);
  const spacing = f.slider('Spacing', 1, 16, 2, { by: 1, hue: 'blue' });

  return (pen) => {
    const { ground, rust, blue, gold, solid } = pen.inks;
    const memory = times(COLUMNS, () => ground), last = Math.floor((beam.at[1] - TOP) / CELL);
    const screen = times(last + 1, (row) => {
      const x = Math.round(72 + (26 + row / 2) * Math.sin(row / 9) + 7 * Math.sin(row / 4 + 1));
      if (row % spacing.value === 0)
        DASH.forEach((lit, i) => (memory[x + i] = scaled(between(blue, gold, row / ROWS), lit)));
      return [...memory];
    });
    pen.paint([30, TOP, 600, CELL * screen.length], CELL, (x, y) =>
      screen[Math.floor((y - TOP) / CELL)][Math.floor((x - 30) / CELL)], false);
    pen.box([30, TOP, 600, ROWS * CELL], solid, 1);
    pen.box([30, TOP + last * CELL - 1, 600, CELL + 2], rust, 1);
    pen.paint([30, 32, 600, 16], CELL, (x) => memory[Math.floor((x - 30) / CELL)], false);
    pen.box([30, 32, 600, 16], rust, 1.5);
    pen.label('all the memory there is', [330, 14], rust);
  };
});

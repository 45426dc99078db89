// A floor whose every line is copied from above the horizon, darkened and slid aside.
/* global SIXTEEN, WIDTH, distance, figure, toBox */

figure('rows', 1, (f) => {
  f.height = 320;
  f.isDark = true;
  const CELL = 2, HORIZON = 192, DARKER = [0, 0, 1, 2, 3, 4, 1, 6, 7, 8, 1, 10, 11, 10, 12, 9];
  const line = f.handle('A line of the floor', [560, 250], 'blue', [560, 194, 560, 316]);
  const swell = f.slider('Ripple', 0, 5, 1, { hue: 'blue' });
  /** @param {number} x @param {number} y */
  function above(x, y) {
    if (distance([x, y], [300, 100]) < 78) return y < 55 ? 15 : y < 100 ? 9 : y < 145 ? 8 : 7;
    return toBox([Math.abs(x - 300), y], [150, 140], [12, 52]) < 0 ? 12 : y > 150 ? 2 : 1;
  }
  /** @param {number} y */
  const sourceOf = (y) => HORIZON - 1.5 * (y - HORIZON);

  return (pen) => {
    pen.paint([0, 0, WIDTH, 320], CELL, (x, y) => {
      if (y < HORIZON) return SIXTEEN[above(x, y)];
      const depth = y - HORIZON + 6, ripple = swell.value * Math.sin(24 * Math.log(depth));
      const colour = DARKER[above(x + ripple * depth / 14, sourceOf(y))];
      return SIXTEEN[Math.max(ripple > 0.3 ? DARKER[colour] : colour, Number(ripple < 0))];
    }, false);
    const { ink, blue } = pen.inks, y = line.at[1];
    pen.line([[0, sourceOf(y)], [560, sourceOf(y)]], ink, 1);
    pen.line([[0, y], [560, y]], blue, 1);
    pen.arrow([560, sourceOf(y)], [560, Math.max(y - 16, sourceOf(y) + 1)], ink, 2);
  };
});

// A slice through a Mandelbox, and what is left of it inside a plain shape.
/* global WIDTH, between, clamp, figure, remembered */

figure('carve', 1, (f) => {
  f.height = 320;
  const SCALE = 2.42, UNIT = 150, CELL = 1, SLICE = 4.62;
  const BOUND = 2 * (SCALE + 1) / (SCALE - 1); // A point beyond this never comes back.
  const cutter = f.handle('The plain shape', [470, 90], 'rust', [200, 40, 620, 280]);
  const rounds = f.slider('Rounds', 1, 7, 5, { by: 1, hue: 'blue' });
  const view = f.choice(['The fractal', 'Inside both'], 1);

  const slice = remembered((count) => Float32Array.from({ length: WIDTH * 320 }, (_, i) => {
    const startX = (i % WIDTH - 320) / UNIT, startY = (Math.floor(i / WIDTH) - 160) / UNIT;
    let x = startX, y = startY, z = SLICE, stretch = 1;
    for (let round = 0; round < count; round++) {
      x = 2 * clamp(x, -1, 1) - x;
      y = 2 * clamp(y, -1, 1) - y;
      z = 2 * clamp(z, -1, 1) - z;
      const push = SCALE / clamp(x * x + y * y + z * z, 0.25, 1);
      x = push * x + startX;
      y = push * y + startY;
      z = push * z + SLICE;
      stretch = push * stretch + 1;
    }
    return UNIT * (Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) - BOUND) / stretch;
  }));

  return (pen) => {
    const { ground, blue, rust } = pen.inks, fractal = slice(rounds.value);
    const corners = [[30, 160], [cutter.at[0], cutter.at[1]], [610, 160],
      [cutter.at[0], 320 - cutter.at[1]]];
    const pale = between(ground, blue, view.value ? 0.1 : 1);
    /** @param {Point} ink */
    const paint = (ink) => pen.paint([0, 0, WIDTH, 320], CELL, (x, y) =>
      between(ink, ground, clamp(0.5 + fractal[Math.floor(y) * WIDTH + Math.floor(x)])));
    paint(pale);
    pen.within(corners, () => paint(blue));
    pen.shape(corners, rust, 1.5);
  };
});

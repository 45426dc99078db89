// Stripes become a gas giant's clouds, when each point takes the colour from some steps upwind.
/* global WIDTH, between, clamp, distance, fade, figure, noise, plus, remembered, smoothstep */
/* global sum, times */

figure('wind', 1, (f) => {
  const HEIGHT = f.height = 280, CELL = 2, MOST = 24, COLUMNS = WIDTH / CELL, ROWS = HEIGHT / CELL;
  const STORMS = [[190, 168, 44], [470, 84, 30], [540, 215, 22]]; // Centre and radius.
  const BELT = [0.55, 0.27, 0.15], ZONE = [0.96, 0.9, 0.78];
  const steps = f.slider('Steps upwind', 0, MOST, 0, { by: 1, hue: 'blue' });
  const point = f.handle('The point', [370, 130]);

  /** @type {Formula} The wind blows along this map's contours, so air never piles up. */
  const stream = (x, y, season) => 40 * Math.sin(y / 22) +
    26 * noise(x / 22 + 40 * season, y / 18) +
    sum(STORMS.map((storm) =>
      8 * storm[2] * Math.exp(-((distance([x, y], storm) / storm[2]) ** 2))));
  const winds = remembered(() => times(2, (season) => times(COLUMNS * ROWS, (i) => {
    const x = CELL * (i % COLUMNS), y = CELL * Math.floor(i / COLUMNS), here = stream(x, y, season);
    return [stream(x, y + 1, season) - here, here - stream(x + 1, y, season)];
  })));
  /** @type {Formula} */
  const cellAt = (x, y) =>
    clamp(Math.floor(x / CELL), 0, COLUMNS - 1) +
    COLUMNS * clamp(Math.floor(y / CELL), 0, ROWS - 1);
  /** @param {number} y */
  const stripe = (y) =>
    between(BELT, ZONE, smoothstep(-0.9, 0.9, Math.sin(y / 9) + 0.4 * Math.sin(y / 3.7)));

  return (pen) => {
    const { ink, blue } = pen.inks, [late, early] = winds();
    /** @type {(x: number, y: number, count: number) => Point} */
    const upwind = (x, y, count) => {
      for (let i = 0; i < count; i++) {
        const wind = (i < MOST / 2 ? late : early)[cellAt(x, y)];
        x -= wind[0];
        y -= wind[1];
      }
      return [x, y];
    };
    pen.paint([0, 0, WIDTH, HEIGHT], CELL, (x, y) => stripe(upwind(x, y, steps.value)[1]));
    const faint = fade(ink, 0.6 * clamp(1 - steps.value / 8));
    for (let y = 14; y < HEIGHT; y += 28)
      for (let x = 20; x < WIDTH; x += 40)
        pen.arrow([x, y], plus([x, y], late[cellAt(x, y)], 6), faint, 1);
    const walk = times(steps.value + 1, (i) => upwind(point.at[0], point.at[1], i));
    const end = walk[steps.value];
    pen.line(walk, ZONE, 6);
    pen.line(walk, blue, 3);
    pen.dot(end, blue, 8);
    pen.dot(end, stripe(end[1]), 5.5);
    return steps.value > MOST / 2 ? 'The eddies have been exchanged, and the curls fold.' :
      steps.value ? 'One steady wind bends the stripes, and winds them round the storms.' :
        'Plain stripes.';
  };
});

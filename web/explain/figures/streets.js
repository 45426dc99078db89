// Darkness between buildings, from how far a roof or a street lies below a blurred map of heights.
/* global WIDTH, clamp, fade, figure, hash, sum, times */

figure('streets', 1, (f) => {
  f.height = 280;
  const LOT = 32, FLOOR = 250;
  const reach = f.slider('Blur', 1, 140, 80, { by: 1, hue: 'blue' });
  /** @param {number} x */
  function height(x) {
    const lot = Math.floor(x / LOT);
    return hash(lot, 8) < 0.35 ? 20 : 70 + 140 * hash(lot, 2);
  }

  return (pen) => {
    const { blue, ink, solid } = pen.inks, radius = reach.value;
    const blurred = times(WIDTH, (x) => sum(times(2 * radius, (i) =>
      height(x + i - radius) * (radius - Math.abs(i - radius)))) / (radius * radius));
    pen.paint([0, 0, WIDTH, 280], 1, (x, y) =>
      fade(ink, 0.9 * clamp((blurred[Math.floor(x)] + y - FLOOR) / 90)));
    const skyline = times(WIDTH + 1, (x) => [x, FLOOR - height(x)]);
    pen.shape([[0, 280], ...skyline, [WIDTH, 280]], solid);
    pen.line(skyline, ink, 1);
    pen.line(blurred.map((level, x) => [x, FLOOR - level]), blue, 2.5);
  };
});

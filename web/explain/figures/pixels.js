// A picture as one function, which is asked about each pixel in turn.
/* global WIDTH, distance, figure, plus, scaled, toneMap */

figure('pixels', 1, (f) => {
  f.height = 320;
  f.isDark = true;
  const CENTRE = [320, 160], chosen = f.handle('The pixel', [430, 110], 'blue');
  const size = f.slider('Pixels across', 2, 9, 6, { by: 1, hue: 'blue', show: (n) => 2 ** n });
  const time = f.slider('Time', 0, 12, 0, { unit: ' s' });
  /** @param {Point} p */
  const radiusAt = (p) => distance(p, CENTRE) / 160;
  /** @param {Point} p */
  const lightAt = (p) => 1 + Math.sin(20 * radiusAt(p) - time.value);

  return (pen) => {
    const cell = WIDTH / 2 ** size.value, { ink } = pen.inks;
    pen.paint([0, 0, WIDTH, 320], cell, (x, y) => {
      return scaled([1, 0.6, 0.3], toneMap(0.4 * lightAt([x, y])));
    }, false);
    const corner = chosen.at.map((x) => Math.floor(x / cell) * cell);
    const middle = plus(corner, [cell / 2, cell / 2]);
    pen.line([CENTRE, middle], pen.inks.ground, 4);
    pen.line([CENTRE, middle], ink, 2);
    pen.box([...corner, cell, cell], pen.inks.ground, 2);
    return `Here the radius is ${radiusAt(middle).toFixed(2)}, so the light is ` +
      `${lightAt(middle).toFixed(2)}.`;
  };
});

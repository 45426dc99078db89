// One square slice seen from above, and the column that such slices make.
/* global TAU, fade, figure, plus, polar, scaled */

figure('twister', 1, (f) => {
  f.height = 300;
  f.isDark = true;
  const ABOVE = [170, 134], AXIS = 470, RADIUS = 85;
  const line = f.handle('The line', [600, 190], 'rust', [600, 12, 600, 288]);
  const twist = f.slider('Twist', 0, 3, 1, { hue: 'blue' });

  return (pen) => {
    const { rust, blue, gold, green, ink, faded } = pen.inks, paints = [rust, blue, gold, green];
    /** @param {number} y @param {number} i */
    const corner = (y, i) => polar(0.5 + twist.value * y / 70 - i * TAU / 4, RADIUS);
    /** @param {number} y @param {number} left @param {number} top @param {number} high */
    const slice = (y, left, top, high) => paints.forEach((paint, i) => {
      const from = corner(y, i)[0], wide = corner(y, i + 1)[0] - from;
      if (wide > 0) pen.box([left + from, top, wide, high], scaled(paint, 0.25 + wide / 160));
    });
    for (let y = 10; y < 290; y += 2) slice(y, AXIS, y, 2.6);
    const y = line.at[1];
    pen.line([[350, y], [600, y]], ink, 1);
    paints.forEach((paint, i) => {
      const from = plus(ABOVE, corner(y, i)), to = plus(ABOVE, corner(y, i + 1));
      pen.dashes([from, [from[0], 240]], fade(faded, 0.6));
      pen.line([from, to], fade(paint, to[0] > from[0] ? 1 : 0.3), 4);
    });
    slice(y, ABOVE[0], 240, 16);
    pen.label('the slice, from above', [ABOVE[0], 20]);
    pen.label('its line', [ABOVE[0], 278]);
  };
});

// A straight road, pushed aside by the square of the distance: from above, and from the car.
/* global cornersOf, fade, figure, fract, times */

figure('road', 1, (f) => {
  f.height = 300;
  f.isDark = true;
  const FAR = 140, KERB = 6, GAP = 10, VIEW = [240, 10, 390, 254];
  const time = f.clock(4, 1.2);
  const bend = f.slider('Bend', -1, 1, 0.7, { hue: 'blue' });
  /** @param {number} x @param {number} z */
  const aside = (x, z) => x + 0.004 * bend.value * z * z;
  /** @type {((x: number, z: number) => Point)[]} */
  const views = [(x, z) => [120 + 1.75 * aside(x, z), 262 - 1.75 * z],
    (x, z) => [435 + 260 * aside(x, z) / (z + 9), 70 + 1750 / (z + 9)]];

  return (pen) => {
    const { rust, blue, gold, faded, solid } = pen.inks;
    views.forEach((view, i) => pen.within(cornersOf(i ? VIEW : [0, 10, 230, 254]), () => {
      for (const x of [-KERB, KERB]) {
        pen.line(times(FAR + 1, (z) => view(x, z)), rust, 2);
        pen.dashes(times(FAR + 1, (z) => view(x + x - aside(x, z), z)), fade(faded, 0.6));
      }
      for (let z = GAP * fract(-time.value); z < FAR; z += GAP) {
        pen.line([view(-KERB, z), view(KERB, z)], fade(blue, 1.1 - z / FAR), 1.5);
        pen.line([view(0, z + 2), view(0, z + 5)], gold, 1.5);
      }
    }));
    pen.box(VIEW, solid, 1);
    pen.dashes([[240, 70], [630, 70]], solid);
    pen.label('from above', [120, 283]);
    pen.label('from the car', [435, 283]);
  };
});

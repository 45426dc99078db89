// A thin, glowing shell is brightest at its rim, where a ray stays inside it for longest.
/* global between, distance, fade, figure */

figure('shell', 1, (f) => {
  f.height = 300;
  f.isDark = true;
  const RADIUS = 120, CUT = [180, 140], SEEN = [490, 140];
  const ray = f.handle('The ray', [26, 34], 'rust', [26, 14, 26, 266]);
  const thickness = f.slider('Thickness', 0.02, 1, 0.12, { hue: 'blue' });
  /** @param {number} radius @param {number} miss */
  const halfChord = (radius, miss) => Math.sqrt(Math.max(radius * radius - miss * miss, 0));

  return (pen) => {
    const { blue, rust, ground, faded } = pen.inks, hollow = RADIUS * (1 - thickness.value);
    /** @param {number} miss */
    const inside = (miss) => halfChord(RADIUS, miss) - halfChord(hollow, miss);
    pen.paint([360, 10, 260, 260], 1.25, (x, y) =>
      between(ground, blue, (inside(distance([x, y], SEEN)) / inside(hollow)) ** 1.3));
    pen.disc(CUT, RADIUS, fade(blue, 0.4));
    pen.disc(CUT, hollow, ground);
    const y = ray.at[1], miss = y - CUT[1];
    pen.dashes([ray.at, [SEEN[0], y]], faded);
    for (const side of [-1, 1])
      if (inside(miss))
        pen.line([RADIUS, hollow].map((r) => [CUT[0] + side * halfChord(r, miss), y]), rust, 4);
    pen.disc([SEEN[0], y], 6, rust, 2);
    pen.label('cut open', [CUT[0], 282]);
    pen.label('as it looks', [SEEN[0], 282]);
    return `This ray crosses ${(inside(miss) / inside(0)).toFixed(1)} times as much gas as one ` +
      'through the middle.';
  };
});

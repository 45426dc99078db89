// Limb darkening: sight goes equally far into a star everywhere, and at a slant that is less deep.
/* global between, distance, fade, figure, percent, plus, smoothstep, times */

figure('limb', 1, (f) => {
  f.height = 300;
  f.isDark = true;
  const RADIUS = 120, CUT = [190, 140], SEEN = [490, 140];
  const ray = f.handle('The ray', [26, 36], 'blue', [26, 22, 26, 258]);
  const sight = f.slider('How far we see', 2, 60, 42, { hue: 'blue' });
  /** @param {number} depth Hotter is brighter, and also less red. */
  function colourAt(depth) {
    const heat = 1.1 - 0.55 * Math.exp(-depth / 34);
    return [1.25 * heat, heat ** 2, 0.65 * heat ** 4];
  }
  /**
   * Where a ray enters, and the deepest place that it sees, across from the centre.
   * @param {number} miss
   */
  function span(miss) {
    const entry = -Math.sqrt(Math.max(RADIUS * RADIUS - miss * miss, 0));
    return [entry, Math.min(entry + sight.value, 0)];
  }
  /** @param {number} miss */
  const depthSeen = (miss) => RADIUS - Math.hypot(span(miss)[1], miss);

  return (pen) => {
    const { ground, blue, faded } = pen.inks, y = ray.at[1], miss = y - CUT[1];
    pen.paint([60, 10, 560, 260], 1.25, (px, py) => {
      const off = distance([px, py], px < 340 ? CUT : SEEN);
      return between(colourAt(px < 340 ? RADIUS - off : depthSeen(off)), ground,
        smoothstep(-0.8, 0.8, off - RADIUS));
    });
    pen.line(times(241, (i) => plus(CUT, [span(i - RADIUS)[1], i - RADIUS])), fade(ground, 0.6), 1);
    const [entry, end] = span(miss).map((x) => [CUT[0] + x, y]);
    pen.dashes([end, [SEEN[0], y]], faded);
    pen.line([ray.at, entry], blue, 2);
    pen.arrow(entry, end, ground, 2.5);
    pen.disc([SEEN[0], y], 6, ground, 2);
    pen.label('cut open', [CUT[0], 282]);
    pen.label('as it looks', [SEEN[0], 282]);
    return `This ray ends ${percent(depthSeen(miss) / sight.value)} as deep as one at the middle.`;
  };
});

// A planet and its rings, cut through: each shadow is one question about the way to the sun.
/* global TAU, WIDTH, between, clamp, distance, dot, figure, minus, percent, plus, polar */
/* global scaled, sum, turned */

figure('ring-shadow', 1, (f) => {
  f.height = 320;
  f.isDark = true;
  const CENTRE = [320, 160], RADIUS = 120, SUNLIT = [0.4, 0.24, 0.16];
  const RINGS = [[150, 184, 0.3], [184, 234, 0.95], [246, 274, 0.65], [280, 283, 0.5]];
  const height = f.slider('Sun', -40, 40, 20, { unit: '°', hue: 'gold' });
  const probe = f.handle('The point', [207, 200], 'blue');
  /** @param {number} x */
  const iceAt = (x) => sum(RINGS.map(([from, to, ice]) =>
    (Math.abs(x - CENTRE[0]) > from && Math.abs(x - CENTRE[0]) < to ? ice : 0)));

  return (pen) => {
    const { ground, gold, blue, ink, solid } = pen.inks;
    const toSun = scaled(polar(height.value * TAU / 360), -1), aside = turned(toSun, TAU / 4);
    /** @param {Point} p */
    function shade(p) {
      const offset = minus(p, CENTRE), range = -offset[1] / toSun[1];
      const isBehind = dot(offset, toSun) < 0 && Math.abs(dot(offset, aside)) < RADIUS;
      return { isBehind, ice: range > 0 ? iceAt(p[0] + range * toSun[0]) : 0 };
    }
    pen.paint([0, 0, WIDTH, 320], 1.25, (x, y) => {
      const { isBehind, ice } = shade([x, y]);
      return between(ground, SUNLIT, isBehind ? 0 : 1 - ice);
    });
    pen.disc(CENTRE, RADIUS, solid);
    for (let i = 0; i < 360; i++) {
      const normal = polar(TAU * i / 360), at = plus(CENTRE, normal, RADIUS);
      const light = Math.sqrt(clamp(dot(normal, toSun))) * (1 - shade(at).ice);
      pen.line([plus(at, normal, -9), at], between(solid, gold, light), 2);
    }
    for (let x = 0; x < WIDTH; x++)
      if (iceAt(x))
        pen.box([x, 157, 1.5, 6], between(solid, shade([x, 160]).isBehind ? solid : ink, iceAt(x)));
    pen.arrow([30, 44], plus([30, 44], toSun, -60), gold, 2);
    pen.label('sunlight', [100, 40], gold, 0);
    pen.arrow(probe.at, plus(probe.at, toSun, 700), blue, 2);
    const { isBehind, ice } = shade(probe.at);
    if (isBehind || distance(probe.at, CENTRE) < RADIUS - 10) return 'The globe hides the sun.';
    return ice ? `The way crosses a ring, and ${percent(1 - ice)} of the light gets through.`
      : 'The way to the sun is clear.';
  };
});

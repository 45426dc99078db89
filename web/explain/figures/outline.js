// One map of distances, read as a neon tube, a filled letter and a bevel.
/* global WIDTH, between, figure, plus, scaled, smoothstep, toBox */

figure('outline', 1, (f) => {
  f.height = 280;
  f.isDark = true;
  const look = f.choice(['The distances', 'Neon', 'Filled', 'Bevelled'], 1);
  const level = f.slider('Cut at distance', -14, 24, 0, { by: 0.5 });
  /** @param {number} x @param {number} y */
  function field(x, y) {
    const p = [x + 0.2 * (y - 140), y];
    const o = Math.abs(toBox(p, [205, 140], [32, 32]) - 42) - 20;
    const u = Math.max(Math.abs(toBox(p, [440, 40], [32, 132]) - 42) - 20, 46 - y);
    return Math.min(o, u) - level.value;
  }

  return (pen) => {
    if (look.value === 0) return pen.contours(([x, y]) => field(x, y), 1.4);
    const { ground } = pen.inks, PINK = [1, 0.25, 0.6], ICE = [0.45, 0.7, 0.95];
    pen.paint([0, 0, WIDTH, 280], 1.25, (x, y) => {
      const d = field(x, y);
      if (look.value === 1)
        return plus(plus(ground, PINK, Math.exp(-Math.abs(d) / 9)), [1, 1, 1],
          0.8 * Math.exp(-d * d / 4));
      const facesUp = field(x, y - 0.5) - field(x, y + 0.5);
      const bevel = look.value === 3 ? smoothstep(-9.5, -8.5, d) : 0;
      return between(between(ICE, scaled([0.95, 0.9, 1], 0.55 + 0.45 * facesUp), bevel), ground,
        smoothstep(-0.7, 0.7, d));
    });
  };
});

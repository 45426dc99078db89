// 1: a star smaller than a pixel, drawn as it is and widened. 2: the same for lines that recede.
/* global TAU, WIDTH, between, clamp, distance, fade, figure, fract, mix, percent, plus */
/* global smoothstep, sum, times */

figure('subpixel', 2, (f) => {
  f.height = 300;
  f.isDark = true;
  const time = f.clock(4, 1.35, ' s', 0.5);
  if (f.step === 1) {
    const CELL = 40, size = f.slider('Radius', 0.2, 0.85, 0.4, { unit: ' px', hue: 'gold' });
    return (pen) => {
      const { ground, gold, solid, rust } = pen.inks, radius = size.value;
      const totals = ['as it is', 'widened and dimmed'].map((name, side) => {
        const left = 20 + 320 * side, spread = Math.max(radius, 1.5);
        const star = [1.5 + time.value, 3 + 0.45 * Math.sin(TAU * time.value / 4)];
        const lights = times(42, (i) => {
          const off = distance([i % 7 + 0.5, Math.floor(i / 7) + 0.5], star);
          const bell = 3 * Math.max(1 - (off / spread) ** 2, 0) ** 2;
          const light = side ? bell * (radius / spread) ** 2 : Number(off < radius);
          const area = [left + i % 7 * CELL, 44 + Math.floor(i / 7) * CELL, CELL, CELL];
          pen.box(area, between(ground, gold, clamp(light) ** (1 / 2.2)));
          pen.box(area, solid, 1);
          pen.dot([area[0] + 20, area[1] + 20], fade(pen.inks.faded, 0.7), 1.2);
          return light;
        });
        pen.disc(plus([left, 44], star, CELL), radius * CELL, rust, 2);
        pen.label(name, [left + 140, 22]);
        return percent(sum(lights) / (Math.PI * radius * radius));
      });
      return `Of its true light, the left shows ${totals[0]} and the right ${totals[1]}.`;
    };
  }

  const width = f.slider('Width of a line', 0.01, 0.12, 0.04, { hue: 'gold' }), PIXEL = 4;
  /**
   * @param {number} at On the floor, in squares.
   * @param {number} blur How much of the floor a pixel covers.
   */
  function line(at, blur) {
    const spread = Math.hypot(width.value, Math.SQRT2 * blur), off = fract(at + 0.5) - 0.5;
    const light = Math.max(1 - (off / spread) ** 2, 0) ** 2 * width.value / spread;
    return mix(light, width.value * 16 / 15, smoothstep(0.3, 0.55, spread));
  }
  return (pen) => {
    const { ground, gold, ink } = pen.inks;
    pen.paint([0, 44, WIDTH, 256], PIXEL, (x, y) => {
      const depth = 420 / (y - 40), across = (x - 320) * depth / 230;
      const blur = x > 320 ? PIXEL / (y - 40) : 0;
      const light = line(depth + time.value, blur * depth) +
        line(across + 0.5, blur * Math.hypot(420 / 230, across));
      return between(ground, gold, clamp(light) ** 0.6);
    }, false);
    pen.line([[320, 0], [320, 300]], ink, 1);
    pen.label('as it is', [160, 22]);
    pen.label('widened and dimmed', [480, 22]);
  };
});

// 1: two distance fields combined. 2: copies made by moving the question.
/* global WIDTH, distance, fade, figure, toBox, toSegment */

figure('blend', 2, (f) => {
  f.height = 300;
  /** @type {Formula} As in lib/maths.glsl. */
  const smoothMin = (a, b, k) =>
    Math.min(a, b) - 0.25 * k * Math.max(1 - Math.abs(a - b) / (k || 1), 0) ** 2;

  if (f.step === 1) {
    const ball = f.handle('The ball', [405, 115]);
    const rule = f.choice(['Either', 'Both', 'Box less ball']);
    const width = f.slider('Smoothing', 0, 120, 0, { hue: 'blue' });
    return (pen) => {
      const { rust, blue } = pen.inks, k = width.value;
      pen.contours((p) => {
        const a = toBox(p, [260, 170], [105, 55]), b = distance(p, ball.at) - 62;
        return rule.value ? -smoothMin(-a, rule.value === 1 ? -b : b, k) : smoothMin(a, b, k);
      });
      pen.box([155, 115, 210, 110], fade(blue, 0.7), 1);
      pen.disc(ball.at, 62, fade(rust, 0.8), 1);
      return ['min(box, ball)', 'max(box, ball)', 'max(box, −ball)'][rule.value];
    };
  }

  const PERIOD = 160, tip = f.handle('The tip', [378, 90], 'rust', [326, 30, 600, 270]);
  const rule = f.choice(['As it is', 'Mirrored', 'Mirrored and repeated'], 1);
  return (pen) => {
    const { rust, faded } = pen.inks;
    pen.contours(([x, y]) => {
      const near = rule.value === 2 ? x - PERIOD * Math.round((x - 320) / PERIOD) : x;
      const p = [rule.value ? 320 + Math.abs(near - 320) : x, y];
      return smoothMin(toSegment(p, [320, 80], [320, 235]) - 14,
        Math.min(toSegment(p, [320, 180], tip.at) - 7, distance(p, tip.at) - 18), 30);
    });
    for (let x = 0; x <= WIDTH && rule.value; x += PERIOD / 2)
      if (x === 320 || rule.value === 2) pen.dashes([[x, 0], [x, 300]], x === 320 ? rust : faded);
    return ['field(x, y)', 'field(abs(x), y)', 'field(abs(x − nearest centre), y)'][rule.value];
  };
});

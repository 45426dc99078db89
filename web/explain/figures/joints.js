// Pieces of glowing line that add their light, with three kinds of end.
/* global WIDTH, between, clamp, distance, figure, plus, smoothstep, sum, toward */

figure('joints', 1, (f) => {
  f.height = 290;
  f.isDark = true;
  const WIDE = 15, joint = f.handle('The joint', [330, 62], 'blue', [270, 30, 370, 170]);
  const ends = f.choice(['Round ends', 'Square ends', 'Fading ends'], 0);
  /**
   * @param {Point} a @param {Point} b
   * @returns {(p: Point) => number}
   */
  function piece(a, b) {
    const [cos, sin] = toward(a, b), length = distance(a, b) / WIDE;
    return ([x, y]) => {
      const along = ((x - a[0]) * cos + (y - a[1]) * sin) / WIDE;
      const across = ((y - a[1]) * cos - (x - a[0]) * sin) / WIDE;
      const beyond = along - clamp(along, 0, length);
      return Math.exp(-across * across) * [Math.exp(-beyond * beyond), Number(!beyond),
        smoothstep(-1, 1, along) - smoothstep(-1, 1, along - length)][ends.value];
    };
  }

  return (pen) => {
    const { ground, gold, blue, faded } = pen.inks;
    const points = [[50, 160], [180, 90], joint.at, [470, 90], [590, 160]];
    const pieces = points.slice(1).map((to, i) => piece(points[i], to));
    /** @param {Point} p */
    const light = (p) => sum(pieces.map((each) => each(p)));
    pen.paint([0, 0, WIDTH, 210], 1.5, (x, y) => plus(ground, [0.75, 0.3, 0.42], light([x, y])));
    /** @param {number} x From 0 to 1 along the whole line. */
    const onLine = (x) => {
      const i = Math.min(Math.floor(4 * x), 3);
      return between(points[i], points[i + 1], 4 * x - i + 0.001);
    };
    for (const each of pieces) pen.plot([50, 216, 540, 64], (x) => each(onLine(x)) / 2, blue, 1);
    pen.plot([50, 216, 540, 64], (x) => light(onLine(x)) / 2, gold, 2);
    pen.label('light along the line', [320, 196], faded);
  };
});

// What the sun sees, kept as a row of distances, and the shadows that follow from it.
/* global TAU, WIDTH, between, clamp, dot, fade, figure, minus, plus, polar, times, toBox */
/* global turned */

figure('shadow-map', 1, (f) => {
  const CENTRE = [320, 270], SPAN = 800, BACK = 190;
  const BLOCKS = [[150, 215, 70, 85], [330, 175, 130, 22], [438, 175, 22, 125],
    [-400, 300, 1440, 60]];
  const probe = f.handle('The point', [410, 262], 'blue', [12, 120, 628, 296]);
  const slant = f.slider('Sun', -30, 30, -18, { unit: '°', hue: 'gold' });
  const size = f.slider('Cells', 10, 200, 56, { by: 1, hue: 'gold' });
  /** @param {Point} p */
  const field = (p) =>
    Math.min(...BLOCKS.map(([x, y, w, h]) => toBox(p, [x + w / 2, y + h / 2], [w / 2, h / 2])));

  return (pen) => {
    const { gold, blue, rust, solid, ink } = pen.inks, cell = SPAN / size.value;
    const across = polar(slant.value * TAU / 360), down = turned(across, TAU / 4);
    const corner = plus(plus(CENTRE, down, -BACK - 400), across, -SPAN / 2);
    /** @param {number} cells @param {number} depth */
    const place = (cells, depth) => plus(plus(corner, across, cells * cell), down, depth);
    const map = times(size.value, (i) => {
      let depth = 0;
      for (let k = 0; k < 200; k++) depth += field(place(i + 0.5, depth));
      return depth;
    });

    pen.box([0, 0, WIDTH, 340], fade(blue, 0.38));
    map.forEach((depth, i) => {
      const ray = [place(i, 0), place(i + 1, 0), place(i + 1, depth), place(i, depth)];
      pen.shape(ray, [0.98, 0.93, 0.78]);
      pen.shape(ray, fade(gold, 0.25), 1);
    });
    for (const block of BLOCKS) pen.box(block, fade(between(solid, ink, 0.35), 0.9));
    map.forEach((depth, i) => {
      pen.line([place(i, depth), place(i + 1, depth)], rust, 2);
      pen.shape([place(i, 386), place(i + 1, 386), place(i + 1, 400), place(i, 400)],
        between(ink, gold, clamp((depth - 440) / 260)));
    });
    pen.label('the map', place(size.value / 2, 362), ink);

    const offset = minus(probe.at, corner), i = Math.floor(dot(offset, across) / cell);
    if (!(i in map)) return 'This point is off the edge of the map.';
    const depth = dot(offset, down);
    pen.arrow(place(i + 0.5, 400), place(i + 0.5, map[i]), rust, 2);
    pen.dashes([plus(probe.at, down, 400 - depth), probe.at], blue, 2);
    return `It is ${(depth - 400).toFixed(0)} from the map, which holds ` +
      `${(map[i] - 400).toFixed(0)}: ${depth > map[i] ? 'in shadow' : 'in the sun'}.`;
  };
});

// A rock as a radius for each direction, and a mesh of it that slides onto a coarser one.
/* global TAU, between, fade, figure, fract, octaves, percent, plus, polar, times */

figure('rock', 1, (f) => {
  f.height = 350;
  const CENTRE = [320, 148], STRIP = [20, 304, 600, 34];
  const rough = f.slider('Roughness', 0, 1, 1, { hue: 'blue' });
  const far = f.slider('Distance', 0, 3.99, 1.5, { show: (level) => 2 ** level });
  /** @param {number} turns */
  function radius(turns) {
    const [x, y] = polar(TAU * turns, 1.3);
    return 108 + 150 * rough.value * (octaves(x + 5, y + 9, 4) - 0.5);
  }

  return (pen) => {
    const { rust, blue, ground, solid, faded } = pen.inks;
    const count = 96 >> Math.floor(far.value), slid = fract(far.value);
    /** @param {number} turns */
    const surface = (turns) => plus(CENTRE, polar(TAU * turns, radius(turns)));
    const mesh = times(count, (i) => between(surface(i / count),
      between(surface((i - 1) / count), surface((i + 1) / count), 0.5), i % 2 * slid));
    pen.shape(mesh, solid);
    for (const vertex of mesh) pen.line([CENTRE, vertex], fade(faded, 0.3), 1);
    pen.shape(times(300, (i) => surface(i / 300)), blue, 1);
    pen.shape(mesh, rust, 2);
    mesh.forEach((vertex, i) => pen.dot(vertex, rust, i % 2 ? 2 : 3.5));
    pen.paint(STRIP, 2, (x) => between(ground, blue, (radius((x - 20) / 600) - 60) / 100));
    pen.label('the picture', [20, 286], blue, 0);
    return `${count} vertices, ${percent(slid)} of the way to looking like ${count / 2}.`;
  };
});

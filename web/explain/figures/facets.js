// A rough surface as a crowd of mirrors, tilted as the GGX distribution has it in two dimensions.
/* global WIDTH, between, dot, fade, figure, hash, plus, times, toward */

figure('facets', 1, (f) => {
  f.height = 320;
  const COUNT = 40, LEFT = 120, WIDE = 10, LEVEL = 265, MIDDLE = [320, LEVEL];
  const lamp = f.handle('The lamp', [130, 70], 'gold', [20, 20, 620, 200]);
  const roughness = f.slider('Roughness', 0, 0.7, 0);
  /** @param {number} rank From 0 to 1 among all the facets. */
  const slopeAt = (rank) =>
    roughness.value ** 2 * (2 * rank - 1) / Math.sqrt(4 * rank * (1 - rank));
  const ranks = times(COUNT, (i) => (i + 0.5) / COUNT)
    .sort((a, b) => hash(a * 999, 3) - hash(b * 999, 3));

  return (pen) => {
    const { gold, rust, solid, ink } = pen.inks, way = toward(lamp.at, MIDDLE);
    const corners = [[LEFT, LEVEL]];
    ranks.forEach((rank, i) => corners.push(plus(corners[i], [WIDE, WIDE * slopeAt(rank)])));
    pen.shape([[0, 320], [0, LEVEL], ...corners, [WIDTH, LEVEL], [WIDTH, 320]], solid);
    ranks.forEach((rank, i) => {
      const at = between(corners[i], corners[i + 1], 0.5);
      const normal = toward([0, 0], [slopeAt(rank), -1]);
      const bounced = plus(way, normal, -2 * dot(way, normal));
      pen.line([plus(at, way, -700), at], fade(gold, 0.4), 1);
      if (dot(way, normal) < 0 && bounced[1] < 0)
        pen.line([at, plus(at, bounced, 700)], fade(rust, 0.55), 1);
    });
    pen.line(corners, ink, 2);
  };
});

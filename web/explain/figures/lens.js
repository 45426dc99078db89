// A sky seen through a lens that turns each ray toward its centre, by less the farther off it is.
/* global WIDTH, between, distance, figure, fract, plus, smoothstep */

figure('lens', 1, (f) => {
  f.isDark = true;
  const CENTRE = [320, 170], MOUTH = 52;
  const source = f.handle('Where the cloud really is', [352, 150], 'blue');
  const strength = f.slider('Lens', 0, 2, 1);

  return (pen) => {
    const { ground, solid, faded, blue } = pen.inks;
    pen.paint([0, 0, WIDTH, 340], 1.5, (x, y) => {
      const angle = distance([x, y], CENTRE);
      const leaving = angle - strength.value * 2.1 * MOUTH * MOUTH / Math.max(angle, 1);
      const seen = between(CENTRE, [x, y], leaving / Math.max(angle, 1));
      const off = Math.min(...seen.map((along) => Math.abs(fract(along / 40) - 0.5)));
      const glow = 2 * Math.exp(-((distance(seen, source.at) / 20) ** 2));
      return plus(between(solid, ground, smoothstep(0, 0.05, off)), [1, 0.5, 0.3], glow);
    });
    pen.disc(CENTRE, MOUTH, [0.04, 0.1, 0.16]);
    pen.disc(CENTRE, MOUTH, faded, 1);
    pen.label('mouth', plus(CENTRE, [0, 18]));
    pen.disc(source.at, 26, blue, 1);
  };
});

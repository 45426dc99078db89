// 1: a circle's inside and outside change places. 2: a slice through repeated inversions and sines.
/* global TAU, WIDTH, between, clamp, distance, fade, figure, plus, polar, smoothstep, times */

figure('inversion', 2, (f) => {
  const CENTRE = [320, 170], RADIUS = 120;
  if (f.step === 1) {
    const ball = f.handle('A ball', [490, 110], 'blue');
    /** @param {Point} p */
    const inverted = (p) => between(CENTRE, p, (RADIUS / Math.max(distance(p, CENTRE), 1)) ** 2);
    return (pen) => {
      const { rust, blue, ink, faded } = pen.inks;
      /** @param {Point} centre @param {number} radius */
      const rim = (centre, radius) => times(60, (i) => plus(centre, polar(TAU * i / 60, radius)));
      for (let i = 0; i < 25 * 25; i++) {
        const at = plus(CENTRE, [i % 25 - 12, Math.floor(i / 25) - 12], 52);
        if (distance(at, CENTRE) < RADIUS + 15) continue;
        pen.disc(at, 15, fade(blue, 0.2));
        pen.shape(rim(at, 15).map(inverted), fade(rust, 0.4));
      }
      pen.disc(CENTRE, RADIUS, ink, 1.5);
      pen.dashes([CENTRE, ball.at, inverted(ball.at)], faded);
      pen.disc(ball.at, 28, blue, 2.5);
      pen.shape(rim(ball.at, 28).map(inverted), rust, 2.5);
    };
  }

  const folds = f.slider('Folds', 1, 6, 3, { by: 1 });
  const growth = f.slider('Growth', 2.6, 3.6, 3.3, { hue: 'blue' });
  return (pen) => pen.paint([0, 0, WIDTH, 340], 1.25, (across, down) => {
    let x = (across - 320) / 60, y = (down - 170) / 60, z = 0;
    let squared = x * x + y * y, room = squared;
    for (let fold = 0; fold < folds.value; fold++) {
      const k = growth.value / squared;
      x = Math.sin(k * x);
      y = Math.sin(0.75 * k * y);
      z = Math.sin(k * z);
      squared = x * x + y * y + z * z;
      room *= squared / growth.value;
    }
    const { ground, ink, blue } = pen.inks;
    return between(ink, between(blue, ground, 0.6 + 0.4 * clamp(3 * room)),
      smoothstep(0.004, 0.012, room));
  });
});

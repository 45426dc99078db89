// 1: numbered balls, each turned from the last by one angle. 2: a staggered blend of two rules.
/* global TAU, between, figure, plus, polar, smoothstep */

figure('morph', 2, (f) => {
  f.height = 300;
  f.isDark = true;
  const BALLS = 128, GOLDEN = 137.5;
  /** @param {number} i @param {number} degrees */
  const seed = (i, degrees) => polar(i * degrees * TAU / 360, 132 * Math.sqrt((i + 0.5) / BALLS));
  /** @param {Pen} pen @param {Point} at @param {number} i */
  function ball(pen, at, i) {
    pen.disc(at, 7.5, between(pen.inks.rust, pen.inks.blue, i / BALLS));
    pen.disc(plus(at, [-2, -2.5]), 2.2, [1, 1, 1, 0.75]);
  }

  if (f.step === 1) {
    const angle = f.slider('Turn', 130, 145, GOLDEN, { by: 0.1, unit: '°' });
    return (pen) => {
      for (let i = 0; i < BALLS; i++) ball(pen, plus([320, 150], seed(i, angle.value)), i);
    };
  }

  const beats = f.clock(4, 1.3, ' beats', 0.8);
  const wait = f.slider('The last ball waits', 0, 2.5, 1.4, { unit: ' beats', hue: 'blue' });
  return (pen) => {
    for (let i = 0; i < BALLS; i++) {
      const from = [36 + 22 * (7 - Math.floor(i / 16)), 22 + 17 * (i % 16)];
      const to = plus([490, 150], seed(i, GOLDEN)), delay = wait.value * i / BALLS;
      for (const home of [from, to]) pen.disc(home, 7, pen.inks.solid, 1);
      ball(pen, between(from, to, smoothstep(delay, delay + 1.5, beats.value)), i);
    }
  };
});

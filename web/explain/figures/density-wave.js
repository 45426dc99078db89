// 1: arms made of the same stars wind up. 2: arms where oval orbits crowd together do not.
/* global TAU, between, fade, figure, hash, mix, plus, polar, times */

figure('density-wave', 2, (f) => {
  f.height = 380;
  f.isDark = true;
  const CENTRE = [320, 190], RADIUS = 168, ECCENTRICITY = 0.085, ORBITS = 34;
  const time = f.clock(30, 6);
  const twist = f.step === 2 && f.slider('Twist', 0, 8, 4.3, { hue: 'blue' });
  const view = f.step === 2 && f.choice(['Orbits', 'Stars', 'Both'], 2);
  /** @param {number} size Every star has one speed, so small orbits take less time. */
  const turnedBy = (size) => 0.2 * time.value / (size + 0.1);
  /** @param {number} size @param {number} angle */
  function place(size, angle) {
    const oval = twist ? Math.sin(2 * (angle + twist.value * Math.log(size + 0.06))) : 0;
    return plus(CENTRE, polar(-angle, RADIUS * size * (1 + ECCENTRICITY * oval)));
  }

  return (pen) => {
    const { gold, blue, rust, ink } = pen.inks;
    pen.glow(CENTRE, 110, gold);
    for (let i = 0; view && view.value !== 1 && i < ORBITS; i++)
      pen.line(times(91, (k) => place(mix(0.12, 1, i / (ORBITS - 1)), TAU * k / 90)),
        fade(blue, view.value ? 0.6 : 0.9), 1);
    const stars = view ? [0, 5000, 700][view.value] : 1400;
    for (let i = 0; i < stars; i++) {
      const size = mix(0.12, 1, (i / stars) ** 0.7);
      const start = view ? TAU * hash(i, 2) : i * Math.PI + 0.07 * (hash(i, 2) - 0.5) / size;
      pen.box([...place(size, start + turnedBy(size)), 1.7, 1.7],
        fade(between(gold, ink, size), 0.8));
    }
    pen.line(times(61, (k) => place(0.7, TAU * k / 60)), fade(rust, 0.8), 1);
    pen.dot(place(0.7, turnedBy(0.7)), rust, 5);
  };
});

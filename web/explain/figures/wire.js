// 1: weights on springs, stepped by Verlet's method. 2: reaching any instant from a kept copy.
/* global between, distance, fade, figure, mix, remembered, times */

figure('wire', 2, (f) => {
  f.height = f.step === 1 ? 280 : 340;
  const LINKS = 15, SECONDS = 12, RATE = 60, SUBSTEPS = 8, START = [60, 60], LENGTH = 560;
  const GRAVITY = 400, DRAG = 0.5, STIFFNESS = 0.45, TICK = 1 / (RATE * SUBSTEPS), SETTLING = 3;
  const time = f.clock(SECONDS, 4.7);
  const end = f.step === 1 && f.handle('The far end', [520, 70], 'blue', [300, 30, 610, 200]);
  const wind = f.step === 1 && f.slider('Wind', 0, 30, 15, { hue: 'blue' });
  const gap = f.step === 2 &&
    f.slider('A copy every', 1, 12, 2, { by: 1, unit: ' s', hue: 'blue' });

  /**
   * Every step of the whole run. Before it begins, the wire is left to settle in thick air.
   * @param {Point} far @param {number} gale
   */
  function simulate(far, gale) {
    let now = times(LINKS + 1, (i) => between(START, far, i / LINKS)), before = now;
    /** @param {Point} from @param {Point} to A wire cannot push. */
    const pull = (from, to) => STIFFNESS * Math.max(1 - LENGTH / LINKS / distance(from, to), 0);
    return times((SETTLING + SECONDS) * RATE + 1, (step) => {
      const t = step / RATE - SETTLING, drag = t < 0 ? 8 : DRAG;
      const gust = t < 0 ? 0 : 45 * gale * (0.4 * Math.sin(0.9 * t) + 0.3 * Math.sin(2.3 * t));
      for (let k = 0; k < SUBSTEPS; k++)
        [before, now] = [now, now.map((at, i) => {
          if (i === 0 || i === LINKS) return at;
          const back = pull(at, now[i - 1]), ahead = pull(at, now[i + 1]);
          return at.map((x, axis) => x + (axis ? GRAVITY * TICK * TICK : 0) +
            mix(x - before[i][axis], axis ? 0 : TICK * gust, drag * TICK) +
            back * (now[i - 1][axis] - x) + ahead * (now[i + 1][axis] - x));
        })];
      return now;
    }).slice(SETTLING * RATE);
  }

  const run = remembered((x, y, gale) => simulate([x, y], gale));
  return (pen) => {
    const { rust, blue, ink, solid, faded } = pen.inks, far = end ? end.at : [520, 70];
    const steps = run(far[0], far[1], wind ? wind.value : 18), step = Math.round(time.value * RATE);
    const first = gap ? step - step % (gap.value * RATE) : Math.max(step - 40, 0);
    for (const post of [START, far]) pen.box([post[0] - 4, post[1], 8, 280 - post[1]], solid);
    for (let i = first; i < step; i += 4) pen.line(steps[i], fade(rust, 0.13), 1);
    if (gap) pen.line(steps[first], blue, 2);
    pen.line(steps[step], ink);
    for (const weight of steps[step]) pen.dot(weight, rust, 4.5);
    if (!gap) return '';

    /** @param {number} at In steps. */
    const mark = (at) => [30 + 580 * at / (SECONDS * RATE), 310];
    pen.line([mark(0), mark(SECONDS * RATE)], faded, 1);
    pen.line([mark(first), mark(step)], rust, 6);
    for (let i = 0; i <= SECONDS; i += gap.value) pen.dot(mark(i * RATE), blue, 6);
    return `Take the copy from ${first / RATE} s, and make ${step - first} steps.`;
  };
});

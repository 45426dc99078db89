// Leaders that ride a swirling wind, and followers that only keep station behind one of them.
/* global TAU, between, fade, figure, hash, minus, noise, plus, polar, scaled, times, toward */
/* global turned */

figure('flock', 1, (f) => {
  const LEADERS = 40, SECONDS = 20, RATE = 30, HOME = [320, 170], EDDY = 130, CRUISE = 70;
  const time = f.clock(SECONDS, 9);
  const followers = f.slider('Followers', 0, 8, 3, { by: 1, hue: 'blue' });
  /**
   * The slope of a noise, turned by a right angle. It swirls, but never piles up.
   * @param {Point} p
   */
  function wind([x, y]) {
    const u = x / EDDY + 3, v = y / EDDY + 7;
    return scaled([noise(u, v + 0.01) - noise(u, v - 0.01),
      noise(u - 0.01, v) - noise(u + 0.01, v)], 50);
  }
  const stations = times(LEADERS, (i) => polar(TAU * hash(i), 85 * Math.sqrt(hash(i, 1))));
  const leaders = stations.map((station) => ({ at: plus(HOME, station), way: [1, 0] }));
  const steps = times((SECONDS + 2) * RATE + 2, () => {
    const middle = leaders.reduce((all, bird) => plus(all, bird.at, 1 / LEADERS), [0, 0]);
    const homeward = minus(HOME, middle).map((x, axis) => x / (axis ? 70 : 260));
    return leaders.map((bird, i) => {
      const wish = plus(plus(homeward, wind(bird.at), 1.2),
        minus(plus(middle, stations[i]), bird.at), 0.012);
      bird.way = toward([0, 0], plus(bird.way, wish, 1.4 / RATE));
      return (bird.at = plus(bird.at, bird.way, CRUISE / RATE));
    });
  });
  const paths = times(LEADERS, (i) => steps.map((places) => places[i]));

  return (pen) => {
    const { rust, blue, faded } = pen.inks;
    for (let i = 0; i < 32 * 17; i++) {
      const at = [10 + 20 * (i % 32), 10 + 20 * Math.floor(i / 32)];
      pen.line([plus(at, wind(at), -8), plus(at, wind(at), 8)], fade(faded, 0.35), 1);
    }
    for (let k = followers.value; k >= 0; k--)
      paths.forEach((path, i) => {
        const when = (time.value + 2 - (k ? 2 * hash(i, k) : 0)) * RATE, step = Math.floor(when);
        const way = toward(path[step], path[step + 1]);
        const at = plus(between(path[step], path[step + 1], when - step),
          polar(TAU * hash(i, k, 1), k ? 10 : 0));
        pen.line([plus(at, turned(way, 2.3), 6), at, plus(at, turned(way, -2.3), 6)],
          k ? blue : rust, k ? 1.3 : 2);
      });
  };
});

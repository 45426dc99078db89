// A sudden stop with weight in it: a large, quick decay added to a small, slow one.
/* global figure, plus */

figure('arrival', 1, (f) => {
  f.height = 300;
  const SECONDS = 2.5, GRAPH = [30, 130, 580, 150], MOST = 260, BERTH = 560;
  const HULL = [[0, 0], [-120, -13], [-150, -28], [-168, -28], [-172, -15], [-200, -14],
    [-200, 13], [-110, 15]];
  const age = f.clock(SECONDS, 0.4, ' s', 0.6);
  const glide = f.slider('The slow term', 0, 60, 24, { hue: 'blue' });
  /** @param {number} t */
  const quick = (t) => 200 * Math.exp(-14 * t);
  /** @param {number} t */
  const slow = (t) => glide.value * Math.exp(-1.4 * t);

  return (pen) => {
    const { rust, blue, ink, solid, faded } = pen.inks;
    const behind = quick(age.value) + slow(age.value);
    const hull = HULL.map((p) => plus([BERTH - 1.4 * behind, 66], p, 1.4));
    pen.shape(hull, solid);
    pen.shape(hull, ink, 1.2);
    pen.dashes([[BERTH, 20], [BERTH, 104]], faded);
    pen.label('its place', [BERTH, 118]);
    pen.plot(GRAPH, (x) => (quick(x * SECONDS) + slow(x * SECONDS)) / MOST, rust, 2, 0.2);
    pen.plot(GRAPH, (x) => slow(x * SECONDS) / MOST, blue, 2, 0.45);
    pen.dot([30 + 580 * age.value / SECONDS, 280 - 150 * behind / MOST], ink, 5);
    pen.label('still to go', [56, 170], rust, 0);
    return `${quick(age.value).toFixed(0)} + ${slow(age.value).toFixed(0)} units to go.`;
  };
});

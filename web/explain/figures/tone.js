// Light without limit brought into a screen's range, by clipping and by a curve like film's.
/* global clamp, distance, figure, octaves, plus, smoothstep, toneMap */

figure('tone', 1, (f) => {
  f.height = 350;
  const MOST = 4, GRAPH = [80, 206, 520, 110];
  const exposure = f.slider('Exposure', -3, 3, 1, { unit: ' stops', hue: 'gold' });
  /** @param {number} light */
  const clipped = (light) => clamp(light) ** (1 / 2.2);
  /** @param {number} x @param {number} y */
  function sunset(x, y) {
    if (y > 128 + 40 * octaves(x / 60, 1, 3)) return [0.004, 0.003, 0.006];
    const away = distance([x, y], [170, 108]), cloud = 0.3 + 1.4 * octaves(x / 70, y / 14, 3);
    return plus([0.006, 0.012, 0.04], [1, 0.3, 0.07],
      cloud * 4 / (1 + (away / 42) ** 2) ** 2 + 14 * smoothstep(14, 12.5, away));
  }

  return (pen) => {
    const { blue, rust, faded } = pen.inks, gain = 2 ** exposure.value;
    [clipped, toneMap].forEach((curve, side) => {
      const left = 8 + 316 * side, ink = side ? rust : blue;
      pen.paint([left, 34, 308, 150], 2,
        (x, y) => sunset(x - left, y).map((light) => curve(gain * light)));
      pen.plot(GRAPH, (x) => curve(MOST * x) ** 2.2, ink, 2);
      pen.label(side ? 'rolled off' : 'clipped', [left + 154, 17], ink);
    });
    pen.line([[80, 200], [80, 316], [600, 316]], faded, 1);
    for (let i = 0; i <= MOST; i++) pen.label(String(i), [80 + 130 * i, 334]);
    pen.label('white', [72, 208], faded, 1);
    pen.label('light in the scene', [596, 298], faded, 1);
  };
});

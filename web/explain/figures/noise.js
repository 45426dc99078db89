// 1: hashes, blended. 2: octaves along a line. 3: the same over a plane. 4: one pushes another.
/* global WIDTH, between, fade, figure, fract, hash, mix, noise, octaves, smoothstep, sum, times */

figure('noise', 4, (f) => {
  if (f.step === 1) {
    f.height = 220;
    const AREA = [20, 24, 600, 172], CORNERS = 12;
    const blend = f.slider('Blending', 0.02, 1, 0.35, { hue: 'blue' });
    return (pen) => {
      const { blue, rust, faded } = pen.inks, reach = blend.value / 2;
      pen.plot(AREA, (x) => mix(hash(Math.floor(x * CORNERS)), hash(Math.floor(x * CORNERS) + 1),
        smoothstep(0.5 - reach, 0.5 + reach, fract(x * CORNERS))), blue, 2, 0.12);
      for (let i = 0; i <= CORNERS; i++) {
        const at = [20 + 50 * i, 196 - 172 * hash(i)];
        pen.dashes([at, [at[0], 196]], fade(faded, 0.6));
        pen.dot(at, rust, 4.5);
      }
    };
  }

  const MOST = 6;
  const count = f.step < 4 && f.slider('Octaves', 1, MOST, f.step === 2 ? 1 : 5,
    { by: 1, hue: 'blue' });
  if (count && f.step === 2) {
    const gain = f.slider('Roughness', 0.2, 0.8, 0.5, { hue: 'blue' });
    /** @param {number} i @param {number} x */
    const layer = (i, x) => gain.value ** i * (noise(5 * 2 ** i * x, 3 + i) - 0.5);
    return (pen) => {
      const { blue, rust } = pen.inks;
      for (let i = 0; i < MOST; i++) // Those that are yet to be added are faint.
        pen.plot([20, 150 * (1 - 0.68 ** i) + 6 * i, 600, 64],
          (x) => 0.5 + layer(i, x), fade(blue, i < count.value ? 0.9 : 0.18), 1.3);
      pen.plot([20, 206, 600, 124],
        (x) => 0.5 + 0.6 * sum(times(count.value, (i) => layer(i, x))), rust, 2, 0.2);
      pen.label('their sum', [28, 316], rust, 0);
    };
  }

  f.height = 300;
  const push = f.step === 4 && f.slider('Push', 0, 4, 2.2);
  const SKY = [0.08, 0.2, 0.33], EDGE = [0.72, 0.42, 0.25], CLOUD = [0.98, 0.94, 0.84];
  return (pen) => pen.paint([0, 0, WIDTH, 300], 2, (x, y) => {
    let u = x / 110, v = y / 110;
    if (push)
      [u, v] = [u + push.value * (octaves(u + 9, v, 3) - 0.5),
        v + push.value * (octaves(u, v + 17, 3) - 0.5)];
    const level = 2.2 * (octaves(u, v, count ? count.value : 5) - 0.5) + 0.5;
    return between(between(SKY, EDGE, smoothstep(0.1, 0.65, level)), CLOUD,
      smoothstep(0.5, 1, level));
  });
});

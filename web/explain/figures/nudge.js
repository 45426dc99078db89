// 1: a ball nudged along at two frame rates. 2: the same ball as a formula, with a trail.
/* global WIDTH, fade, figure, times */

figure('nudge', 2, (f) => {
  f.height = 260;
  const GRAVITY = 520, BOUNCE = 0.8, SPEED = 140, DROP = 185, FLOOR = 225, SECONDS = 4;
  /** @param {number} time @param {number} height */
  const place = (time, height) => [40 + SPEED * time, FLOOR - 9 - height];

  /** @param {number} rate Frames a second. */
  function nudged(rate) {
    let height = DROP, rise = 0;
    return times(SECONDS * rate + 1, (frame) => {
      const at = place(frame / rate, height);
      rise -= GRAVITY / rate;
      height += rise / rate;
      if (height < 0) [height, rise] = [0, -BOUNCE * rise];
      return at;
    });
  }

  /**
   * Each hop is a parabola, shorter than the last by the same ratio.
   * @param {number} time
   */
  function formula(time) {
    const first = 2 * Math.sqrt(2 * DROP / GRAVITY), all = first / (1 - BOUNCE);
    const left = 1 - (time + first / 2) / all;
    const scale = BOUNCE ** Math.floor(Math.log(left) / Math.log(BOUNCE));
    const along = (1 - left / scale) / (1 - BOUNCE);
    return place(time, 4 * DROP * scale * scale * along * (1 - along));
  }

  if (f.step === 1) {
    const rate = f.slider('Frames a second', 8, 60, 15, { by: 1 });
    return (pen) => {
      const { blue, rust, solid } = pen.inks;
      pen.box([0, FLOOR, WIDTH, 40], solid);
      for (const { path, ink } of [{ path: nudged(60), ink: blue },
        { path: nudged(rate.value), ink: rust }]) {
        pen.line(path, fade(ink, 0.3), 1);
        for (const at of path) pen.dot(at, fade(ink, 0.8), ink === blue ? 1.3 : 2.5);
        pen.disc(path[path.length - 1], 9, ink);
      }
      pen.label('60 frames a second', [624, 24], blue, 1);
      pen.label(`${rate.value} frames a second`, [624, 28 + pen.em], rust, 1);
    };
  }

  const time = f.clock(SECONDS, 2.5);
  const trail = f.slider('Trail', 0, 30, 14, { by: 1, hue: 'blue' });
  return (pen) => {
    const { blue, rust, solid, faded } = pen.inks;
    pen.box([0, FLOOR, WIDTH, 40], solid);
    pen.dashes(times(401, (i) => formula(i / 100)), fade(faded, 0.6));
    for (let i = Math.min(trail.value, Math.floor(time.value / 0.04)); i > 0; i--)
      pen.disc(formula(time.value - 0.04 * i), 8, fade(blue, 0.6 * (1 - i / (trail.value + 1))));
    pen.disc(formula(time.value), 9, rust);
  };
});

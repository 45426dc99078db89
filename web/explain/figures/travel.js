// Distance as the area under a curve of speed, against speed times time.
/* global fade, figure, smoothstep, sum, times */

figure('travel', 1, (f) => {
  f.height = 300;
  const LEFT = 30, TOP = 24, WIDE = 580, HIGH = 230, FASTEST = 17;
  const now = f.handle('Now', [552, 254], 'blue', [40, 254, 610, 254]);
  const boost = f.slider('Boost', 0, 16, 16, { hue: 'gold' });
  /** @param {number} progress */
  const speed = (progress) => 1 + boost.value * smoothstep(0.7, 1, progress) ** 2;

  return (pen) => {
    const { rust, blue, ink, faded } = pen.inks, wide = Math.round(now.at[0] - LEFT);
    const progress = wide / WIDE, high = HIGH * speed(progress) / FASTEST;
    const box = [LEFT, TOP + HIGH - high, wide, high];
    pen.box(box, fade(rust, 0.1));
    pen.box(box, rust, 1.5);
    pen.plot([LEFT, TOP, wide, HIGH], (x) => speed(x * progress) / FASTEST, blue, 1, 0.55);
    pen.plot([LEFT, TOP, WIDE, HIGH], (x) => speed(x) / FASTEST, ink);
    pen.label('speed × time', [LEFT + 6, box[1] - 16], rust, 0);
    pen.label('the true distance', [LEFT + 6, 276], blue, 0);
    pen.label('speed', [585, 30], faded, 1);
    const mean = sum(times(200, (i) => speed((i + 0.5) / 200 * progress))) / 200;
    return `The rectangle is ${(speed(progress) / mean).toFixed(1)} times the true distance.`;
  };
});

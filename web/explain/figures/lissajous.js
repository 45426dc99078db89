// Two swings at right angles, and the figure that they draw together.
/* global TAU, fade, figure, times */

figure('lissajous', 1, (f) => {
  const CENTRE = [350, 145], SIZE = [200, 120];
  const time = f.clock(10, 7.3);
  const across = f.slider('Swings across', 1, 5, 2, { by: 1, hue: 'blue' });
  const upward = f.slider('Up and down', 1, 5, 3, { by: 1, hue: 'gold' });
  /** @param {number} turns */
  const place = (turns) => [CENTRE[0] + SIZE[0] * Math.cos(TAU * across.value * turns + 0.5),
    CENTRE[1] + SIZE[1] * Math.sin(TAU * upward.value * turns)];

  return (pen) => {
    const { rust, blue, gold, solid } = pen.inks, now = place(time.value / 10);
    pen.line(times(401, (i) => place(i / 400)), solid, 2);
    pen.line(times(401, (i) => place(i / 400 * time.value / 10)), rust, 2.5);
    pen.line([[150, 305], [550, 305]], fade(blue, 0.3), 4);
    pen.line([[90, 25], [90, 265]], fade(gold, 0.3), 4);
    pen.dashes([now, [now[0], 305]], blue);
    pen.dashes([now, [90, now[1]]], gold);
    pen.dot([now[0], 305], blue, 7);
    pen.dot([90, now[1]], gold, 7);
    pen.dot(now, rust, 7);
  };
});

// A table of notes, the time since the last one, and the pulse that is made of that.
/* global fade, figure */

figure('pulse', 1, (f) => {
  f.height = 290;
  const NOTES = [0, 1, 2, 2.75, 3.5], SECONDS = 4, LEFT = 20, WIDE = 470;
  const time = f.clock(SECONDS, 2.2, ' s', 0.6);
  const decay = f.slider('Decay', 1, 20, 4, { hue: 'gold' });
  /** @param {number} t */
  const since = (t) => t - Math.max(...NOTES.filter((note) => note <= t));
  /** @param {number} t */
  const pulse = (t) => Math.exp(-decay.value * since(t));

  return (pen) => {
    const { rust, blue, gold, ink, faded } = pen.inks, x = LEFT + WIDE * time.value / SECONDS;
    for (const note of NOTES) {
      const at = LEFT + WIDE * note / SECONDS;
      pen.dashes([[at, 46], [at, 270]], fade(faded, 0.5));
      pen.dot([at, 46], rust, 6);
    }
    pen.plot([LEFT, 90, WIDE, 64], (t) => since(t * SECONDS), blue, 2, 0.12);
    pen.plot([LEFT, 196, WIDE, 74], (t) => pulse(t * SECONDS), gold, 2, 0.25);
    pen.line([[x, 34], [x, 276]], ink, 1);
    pen.dot([x, 154 - 64 * since(time.value)], blue, 5);
    pen.dot([x, 270 - 74 * pulse(time.value)], gold, 5);
    pen.label('notes', [LEFT + 8, 20], rust, 0);
    pen.label('time since', [LEFT + 8, 76], blue, 0);
    pen.label('pulse', [LEFT + 8, 180], gold, 0);
    pen.disc([566, 160], 56, [0.07, 0.07, 0.1]);
    pen.glow([566, 160], 14 + 48 * pulse(time.value), [1, 0.75, 0.3]);
    pen.disc([566, 160], 4 + 14 * pulse(time.value), [1, 0.93, 0.75]);
  };
});

// 1: bars on a wheel go round, and from the front seem to bob. 2: twisted, they make a braid.
/* global TAU, fade, figure, polar, times */

figure('copper', 2, (f) => {
  f.height = 280;
  f.isDark = true;
  const BARS = 7, HUB = [125, 130], RADIUS = 92, SCREEN = [270, 6, 360, 248];
  const COLOURS = [[1, 0.25, 0.35], [1, 0.55, 0.15], [1, 0.88, 0.3], [0.3, 0.9, 0.55],
    [0.2, 0.8, 1], [0.35, 0.45, 1], [0.85, 0.35, 1]];
  const time = f.clock(8, 6.5);
  const gap = f.slider('Gap', 10, 360 / BARS, 32, { unit: '°', hue: 'blue' });
  const twist = f.step === 2 && f.slider('Twist', 0, 1.5, 0.7, { unit: ' turns', hue: 'blue' });

  return (pen) => {
    const { ground, solid, faded } = pen.inks;
    /** @param {number} along The axle, from 0 to 1. Far bars come first. */
    const barsAt = (along) => COLOURS.map((colour, i) => {
      const turns = time.value / 8 + i * gap.value / 360 + (twist ? twist.value * along : 0);
      const [near, high] = polar(TAU * turns);
      return { colour, near, y: HUB[1] + RADIUS * high, half: 13 + 4 * near };
    }).sort((a, b) => a.near - b.near);

    const columns = times(SCREEN[2], (x) => barsAt(x / SCREEN[2]));
    pen.paint(SCREEN, twist ? 1.25 : 2, (x, y) => columns[Math.floor(x - SCREEN[0])].reduce(
      (behind, bar) => {
        const across = (y - bar.y) / bar.half, lit = 1 - 0.72 * Math.abs(across + 0.2);
        return Math.abs(across) > 1 ? behind
          : bar.colour.map((c) => (0.75 + 0.25 * bar.near) * (c * lit + 0.5 * lit ** 8));
      }, ground), Boolean(twist));
    pen.disc(HUB, RADIUS, solid, 1.5);
    for (const bar of barsAt(0)) {
      const at = [HUB[0] + RADIUS * bar.near, bar.y];
      pen.line([HUB, at], solid);
      pen.dashes([at, [SCREEN[0], bar.y]], fade(bar.colour, 0.5));
      pen.disc(at, 12, bar.colour);
    }
    pen.label('from the end', [HUB[0], 264], faded);
    pen.label('from the front', [450, 264], faded);
  };
});

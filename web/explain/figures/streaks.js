// A star projected twice, at the opening and the closing of the shutter: from the side, and ahead.
/* global TAU, cornersOf, fade, figure, hash, minus, mix, plus, polar */

figure('streaks', 1, (f) => {
  f.height = 280;
  f.isDark = true;
  const EYE = [30, 140], SCREEN = 60, VIEW = [370, 10, 260, 260], CENTRE = [500, 140];
  const star = f.handle('The star', [170, 60], 'rust', [110, 30, 270, 250]);
  const shutter = f.slider('Travel while open', 0.1, 80, 55, { hue: 'gold' });

  return (pen) => {
    const { rust, blue, ink, faded, solid } = pen.inks, ends = [0, shutter.value];
    const [depth, offset] = minus(star.at, EYE);
    const seen = ends.map((back) => [EYE[0] + SCREEN, EYE[1] + SCREEN * offset / (depth + back)]);
    pen.dashes([EYE, [355, 140]], fade(faded, 0.6));
    for (const back of ends) pen.line([EYE, plus(star.at, [back, 0])], fade(faded, 0.7), 1);
    pen.line([star.at, plus(star.at, [shutter.value, 0])], rust, 3);
    pen.line([[90, 50], [90, 230]], ink, 1);
    pen.line(seen, rust, 5);
    pen.eye(EYE, CENTRE);
    pen.label('screen', [90, 250]);
    pen.box(VIEW, solid, 1);
    pen.within(cornersOf(VIEW), () => {
      /** @param {Point} aside @param {number} range */
      const streak = (aside, range) =>
        ends.map((back) => plus(CENTRE, aside, 90 / (range + back)));
      for (let i = 0; i < 260; i++) {
        const range = mix(70, 700, hash(i, 3));
        pen.line(streak(polar(TAU * hash(i, 1), mix(60, 330, hash(i, 2))), range),
          fade(blue, 1.1 - range / 800), 1.5);
      }
      pen.line(streak([0, offset], depth), rust, 4);
    });
  };
});

// A lens gathers a point's light into a cone, and the film cuts that cone in the shape of the iris.
/* global TAU, between, clamp, fade, figure, minus, plus, polar, times */

figure('focus', 1, (f) => {
  f.height = 280;
  f.isDark = true;
  const LENS = 330, FILM = 480, AXIS = 140, FOCAL = 88;
  const lamp = f.handle('The point of light', [178, AXIS], 'gold', [20, 110, 205, 170]);
  const iris = f.slider('Iris', 6, 100, 70, { hue: 'blue' });

  return (pen) => {
    const { gold, blue, ink, faded } = pen.inks, range = LENS - lamp.at[0];
    const behind = 1 / (1 / FOCAL - 1 / range), sharp = LENS - 1 / (1 / FOCAL - 1 / (FILM - LENS));
    const image = plus([LENS, AXIS], minus([LENS, AXIS], lamp.at), behind / range);
    for (let i = -10; i <= 10; i++) {
      const through = [LENS, AXIS + iris.value * i / 10];
      pen.line([lamp.at, through, between(through, image, (FILM - LENS) / behind)],
        fade(gold, 0.45), 1);
    }
    pen.shape(times(40, (i) => [LENS + 11 * Math.cos(TAU * i / 40),
      AXIS + 105 * Math.sin(TAU * i / 40)]), fade(blue, 0.25));
    for (const side of [-1, 1])
      pen.line([[LENS, AXIS + side * (iris.value + 2)], [LENS, AXIS + side * 125]], blue, 4);
    pen.line([[FILM, 40], [FILM, 240]], ink, 2);
    pen.dashes([[sharp, 40], [sharp, 240]], faded);
    pen.label('in focus', [sharp, 258]);
    pen.label('film', [FILM, 258]);
    const blur = Math.max(iris.value * Math.abs(1 - (FILM - LENS) / behind), 2.5);
    pen.shape(times(6, (i) => plus([564, AXIS], polar(TAU * i / 6, blur))),
      fade(gold, clamp(10 / blur)));
    pen.label('picture', [564, 258]);
  };
});

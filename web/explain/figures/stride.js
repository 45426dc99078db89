// Stepping round a ring of columns by a fixed stride, as a shuffle that needs no list.
/* global TAU, fade, figure, plus, polar, times */

figure('stride', 1, (f) => {
  const COLUMNS = 160, CENTRE = [320, 146], RADIUS = 130;
  const stride = f.slider('Stride', 1, 80, 63, { by: 1, hue: 'blue' });
  const steps = f.slider('Steps taken', 1, COLUMNS, 60, { by: 1 });
  /** @param {number} column */
  const seat = (column) => plus(CENTRE, polar(TAU * (column / COLUMNS - 0.25), RADIUS));

  return (pen) => {
    const { rust, blue, solid } = pen.inks;
    const visits = times(steps.value, (i) => i * stride.value % COLUMNS), gone = new Set(visits);
    pen.line(visits.map(seat), fade(blue, 0.6), 1);
    for (let column = 0; column < COLUMNS; column++) {
      const ink = gone.has(column) ? rust : solid;
      pen.disc(seat(column), gone.has(column) ? 3 : 2, ink);
      pen.box([4 * column, 294, 4, 46], ink);
    }
    return `${gone.size} of the ${COLUMNS} columns have gone.`;
  };
});

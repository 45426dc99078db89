// A costly function, and a table of its answers that is read by blending neighbours.
/* global between, figure, mix, octaves, times */

figure('bake', 1, (f) => {
  f.height = 270;
  const AREA = [20, 20, 600, 190], [LEFT, TOP, WIDE, HIGH] = AREA;
  /** @param {number} x */
  const costly = (x) => 0.5 + 1.5 * (octaves(3.2 * x + 8, 2.5, 5) - 0.5);
  const size = f.slider('Cells in the table', 3, 100, 12, { by: 1, hue: 'blue' });
  const asked = f.handle('The place asked about', [350, 238], 'rust', [LEFT, 238, 620, 238]);

  return (pen) => {
    const { blue, rust, faded, ground } = pen.inks, last = size.value - 1;
    const table = times(size.value, (i) => costly(i / last));
    /** @param {number} x @param {number} value */
    const place = (x, value) => [LEFT + WIDE * x, TOP + HIGH * (1 - value)];
    const x = (asked.at[0] - LEFT) / WIDE, cell = Math.min(Math.floor(x * last), last - 1);
    const answer = mix(table[cell], table[cell + 1], x * last - cell);
    pen.plot(AREA, costly, faded, 1, 0.15);
    pen.line(table.map((value, i) => place(i / last, value)), blue, 2);
    table.forEach((value, i) => {
      const left = LEFT + WIDE * Math.max(i - 0.5, 0) / last, isRead = i === cell || i === cell + 1;
      pen.box([left, 224, LEFT + WIDE * Math.min((i + 0.5) / last, 1) - left - 1, 28],
        between(ground, blue, value));
      pen.dot(place(i / last, value), blue, isRead ? 4.5 : 2);
      if (isRead) pen.dashes([place(i / last, value), [LEFT + WIDE * i / last, 224]], blue);
    });
    pen.line([asked.at, place(x, answer)], rust);
    pen.dot(place(x, answer), rust, 4.5);
    return `The true answer is ${costly(x).toFixed(2)}, and the table gives ${answer.toFixed(2)}.`;
  };
});

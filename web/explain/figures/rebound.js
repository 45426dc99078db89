// A straight flight through mirrored yards, folded back into the real one.
/* global between, fade, figure, fract, mix, times */

figure('rebound', 1, (f) => {
  const YARD = [160, 113], START = [50, 290], HOME = [0, 226];
  const end = f.handle('The letter', [560, 52], 'blue');
  /** @param {number} x From 0 up to 1 and back, for ever. */
  const zigzag = (x) => 1 - Math.abs(2 * fract(x / 2) - 1);
  /** @param {Point} p */
  const folded = (p) => p.map((x, i) => HOME[i] + YARD[i] * zigzag((x - HOME[i]) / YARD[i]));

  return (pen) => {
    const { rust, blue, ink, faded, solid } = pen.inks;
    const path = times(801, (i) => between(START, end.at, i / 800)), inside = path.map(folded);
    for (let i = 1; i < 12; i++) {
      const corner = [i % 4 * YARD[0], HOME[1] - Math.floor(i / 4) * YARD[1]];
      const flip = [i % 2, Math.floor(i / 4) % 2];
      pen.box([...corner, ...YARD], fade(solid, 0.2 + 0.25 * ((flip[0] + flip[1]) % 2)));
      pen.line(inside.map((p) => p.map((x, k) =>
        corner[k] + mix(x - HOME[k], YARD[k] - x + HOME[k], flip[k]))), fade(faded, 0.25), 1);
    }
    pen.box([1, HOME[1], ...YARD], ink, 2);
    pen.line(path, blue, 2);
    pen.line(inside, rust, 2);
    pen.dot(folded(end.at), rust, 7);
    pen.label('the real yard', [170, 322], ink, 0);
  };
});

// A clock that hurries at the start of each beat, and two things that move by it and without it.
/* global TAU, fade, figure, fract, plus, polar, times */

figure('lunge', 1, (f) => {
  f.height = 290;
  const BEATS = 4, GRAPH = [30, 20, 300, 240];
  const beat = f.clock(BEATS, 1.25, ' beats', 1.2);
  const power = f.slider('Power', 1, 10, 4);
  /** @param {number} at */
  const lunging = (at) => Math.floor(at) + 1 - (1 - fract(at)) ** power.value;

  return (pen) => {
    const { rust, blue, solid } = pen.inks;
    for (let i = 0; i < BEATS * BEATS; i++)
      pen.box([30 + 75 * (i % BEATS), 20 + 60 * Math.floor(i / BEATS), 75, 60], solid, 1);
    [{ clock: Number, ink: blue }, { clock: lunging, ink: rust }].forEach(({ clock, ink }, i) => {
      const now = clock(beat.value), centre = [490, 205 - 130 * i];
      pen.plot(GRAPH, (x) => clock(x * BEATS) / BEATS, ink);
      pen.dot([30 + 75 * beat.value, 260 - 60 * now], ink, 5);
      const square = times(4, (k) => plus(centre, polar(TAU * (k + now + 0.5) / 4, 54)));
      pen.shape(square, fade(ink, 0.15));
      pen.shape(square, ink, 2);
      pen.dot(square[0], ink, 5);
    });
    pen.label('the real beat →', [180, 276]);
  };
});

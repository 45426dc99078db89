// Rows of a timeline, and the transition that combines two scenes where they overlap.
/* global between, clamp, fade, figure, mix, percent, scaled, smoothstep */

figure('timeline', 1, (f) => {
  f.height = 310;
  const ROW_BEATS = 8, LEFT = 20, BEAT = 25, NAMES = ['dawn', 'tunnel', 'sea'];
  /** @type {((x: number, y: number, beats: number) => Point)[]} */
  const scenes = [
    (x, y, beats) => (y > 0.5 ? [0.2, 0.1, 0.12] : between([1, 0.9, 0.6],
      between([0.4, 0.16, 0.2], [0.9, 0.45, 0.18], 0.5 + y / 2),
      smoothstep(0.4, 0.43, Math.hypot(x, y - 0.6 + beats / 11)))),
    (x, y, beats) => scaled([0.3, 0.62, 0.85], clamp(Math.hypot(x, y)) *
      (0.7 + 0.3 * Math.sin(6 / (Math.hypot(x, y) + 0.2) + 3 * beats))),
    (x, y, beats) => between([0.75, 0.88, 0.7], [0.08, 0.3, 0.2],
      clamp(Math.floor(3 * y + 2.5 + 0.4 * Math.sin(4 * x + beats + 3 * y)) / 5)),
  ];
  const time = f.clock(3 * ROW_BEATS, 9.6, ' beats', 2);
  const overlap = f.slider('Way in', 0, 6, 3, { by: 1, unit: ' beats', hue: 'gold' });
  const kind = f.choice(['Crossfade', 'Wipe'], 1);

  return (pen) => {
    const { rust, blue, green, gold, ink, faded } = pen.inks, hues = [rust, blue, green];
    const row = Math.min(Math.floor(time.value / ROW_BEATS), 2);
    const beats = time.value - row * ROW_BEATS, isMixed = row > 0 && beats < overlap.value;
    NAMES.forEach((name, i) => {
      const left = LEFT + i * ROW_BEATS * BEAT, top = 204 + i * 30;
      if (i < 2) pen.box([left, top, (ROW_BEATS + overlap.value) * BEAT, 26], fade(hues[i], 0.25));
      pen.box([left, top, ROW_BEATS * BEAT, 26], fade(hues[i], 0.8));
      if (i > 0) pen.box([left, top - 30, overlap.value * BEAT, 56], gold, 2);
      pen.label(name, i < 2 ? [left + 100, top + 44] : [left + 170, top - 16], hues[i]);
    });
    pen.line([[LEFT + time.value * BEAT, 190], [LEFT + time.value * BEAT, 300]], ink, 2);

    /** @param {number} x @param {number} y */
    const incoming = (x, y) => scenes[row](x, y, beats);
    /** @param {number} x @param {number} y */
    const outgoing = (x, y) => scenes[row - 1](x, y, beats + ROW_BEATS);
    const progress = beats / overlap.value;
    /** @type {typeof incoming} */
    const mixed = (x, y) => between(outgoing(x, y), incoming(x, y),
      kind.value ? smoothstep(-0.02, 0.02, mix(-1.9, 1.9, progress) - x - 0.36 * y) : progress);
    [isMixed && outgoing, incoming, isMixed ? mixed : incoming].forEach((shade, i) => {
      const area = [LEFT + i * 208, 48, 184, 124];
      pen.label(['the row before', 'this row', 'the frame'][i], [area[0] + 92, 26]);
      if (!shade) return pen.box(area, fade(faded, 0.3), 1);
      pen.paint(area, 1.5, (x, y) => shade((x - area[0] - 92) / 62, (y - 110) / 62));
    });
    pen.label('+', [216, 110], ink);
    pen.label('=', [424, 110], ink);
    return `${beats.toFixed(1)} beats into “${NAMES[row]}”` +
      (isMixed ? `, and ${percent(progress)} of the way in.` : '.');
  };
});

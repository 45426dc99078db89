// A ray that steps by its gap above a map of heights, and the reflection that `abs` gives it.
/* global WIDTH, fade, figure, octaves, plus, times, toward */

figure('heightfield', 1, (f) => {
  const LEVEL = 180, EYE = [36, 96], STRIDE = 0.6;
  const aim = f.handle('Aim', [170, 143], 'rust', [120, 20, 400, 260]);
  const isMirrored = f.choice(['gap = y − height', 'gap = abs(y) − height'], 1);
  /** @param {number} x */
  const height = (x) =>
    150 * Math.exp(-(((x - 510) / 105) ** 2)) * (0.45 + octaves(x / 60, 3.3, 4)) - 8;

  return (pen) => {
    const { rust, blue, ink, solid } = pen.inks, way = toward(EYE, aim.at);
    /** @param {number} side */
    const land = (side) => times(381, (i) => [2 * i, LEVEL - side * Math.max(height(2 * i), 0)]);
    pen.box([0, LEVEL, WIDTH, 160], fade(blue, 0.14));
    pen.shape(land(1), solid);
    pen.line(land(1), ink, 1);
    if (isMirrored.value) pen.shape(land(-1), fade(blue, 0.3));
    const stops = [EYE];
    for (let p = EYE; stops.length < 80 && p[0] < WIDTH;) {
      const y = LEVEL - p[1], gap = (isMirrored.value ? Math.abs(y) : y) - height(p[0]);
      if (gap < 1) break;
      pen.line([p, [p[0], p[1] + gap * (isMirrored.value && y < 0 ? -1 : 1)]], fade(blue, 0.8), 1);
      stops.push(p = plus(p, way, STRIDE * gap));
    }
    const end = stops[stops.length - 1];
    if (isMirrored.value && end[1] > LEVEL)
      pen.dashes([plus(EYE, way, (LEVEL - EYE[1]) / way[1]), [end[0], 2 * LEVEL - end[1]]], rust);
    pen.line([EYE, end], rust, 2);
    for (const stop of stops) pen.dot(stop, rust, 2.5);
    pen.eye(EYE, aim.at);
  };
});

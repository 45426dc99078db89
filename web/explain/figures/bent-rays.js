// Light round a black hole. 1: one ray. 2: a fan of them, and the disc. 3: the table of orbits.
/* global TAU, between, clamp, cornersOf, distance, dot, fade, figure, minus, plus, polar */
/* global times, toward, turned */

figure('bent-rays', 3, (f) => {
  f.isDark = true;
  const HOLE = [390, 170], UNIT = 21, EYE = [34, 170], TURN = 0.01, INNER = 3, OUTER = 10;

  /**
   * One over the distance, after each small turn round the hole: u'' = 1.5 u² − u, for a mass of 1.
   * @param {number} u @param {number} slope @param {number} mass
   */
  function orbit(u, slope, mass) {
    const all = [u];
    while (u > 0 && u * mass < 1 && all.length < 1500) {
      u += slope * TURN / 2;
      slope += (1.5 * mass * u * u - u) * TURN;
      all.push(u += slope * TURN / 2);
    }
    return all;
  }
  /** @param {Point} way From the eye. @param {number} mass */
  function ray(way, mass) {
    const u = UNIT / distance(EYE, HOLE), side = way[1] > 0 ? -1 : 1;
    return orbit(u, u * way[0] / Math.max(Math.abs(way[1]), 0.001), mass).map((at, i) =>
      plus(HOLE, polar(TAU / 2 + side * i * TURN, UNIT / clamp(at, 0.001, 1 / mass))));
  }
  /** @param {Pen} pen @param {Point} at @param {number} radius */
  function hole(pen, at, radius) {
    pen.disc(at, radius, [0, 0, 0]);
    pen.disc(at, radius, pen.inks.faded, 1);
  }

  if (f.step === 3) {
    const ROWS = 48, CENTRE = [170, 180], TABLE = [360, 40, 264, 264], MOST = 3 * Math.PI;
    /** @param {number} row They crowd round the critical miss. */
    const missOf = (row) => Math.sqrt(6.75) + 5.5 * ((row - 17.5) / 30) ** 3;
    const rows = times(ROWS, (row) => orbit(0.001, 1 / missOf(row), 1));
    const paths = rows.map((row) =>
      row.map((u, i) => plus(CENTRE, polar(TAU / 2 + i * TURN, 20 / clamp(u, 0.001)))));
    const chosen = f.slider('Row of the table', 0, ROWS - 1, 27, { by: 1 });
    return (pen) => {
      const { rust, blue, ground, faded } = pen.inks, cell = TABLE[3] / ROWS;
      pen.within(cornersOf([0, 0, 340, 340]), () => {
        for (const path of paths) pen.line(path, fade(blue, 0.25), 1);
        pen.line(paths[chosen.value], rust, 2.5);
      });
      hole(pen, CENTRE, 20);
      pen.paint(TABLE, cell, (x, y) => {
        const u = rows[Math.floor((y - 40) / cell)][Math.floor((x - 360) / 264 * MOST / TURN)];
        return between(ground, blue, clamp(1.3 * u || 0));
      }, false);
      pen.box(TABLE, faded, 1);
      pen.box([360, 40 + chosen.value * cell, 264, cell], rust, 2);
      pen.label('brighter is nearer', [492, 20]);
      pen.label('angle swept →', [492, 322]);
      const row = rows[chosen.value];
      return `Aimed to miss by ${missOf(chosen.value).toFixed(3)} radii, it ` +
        (row[row.length - 1] > 0 ? 'falls in.'
          : `is turned by ${(row.length * TURN * 360 / TAU - 180).toFixed(0)}°.`);
    };
  }

  const aim = f.step === 1 && f.handle('Aim', [210, 134], 'rust', [210, 70, 210, 270]);
  const mass = f.slider('Mass', 0.01, 1, 1, { hue: 'blue' });
  const tilt = f.step === 2 && f.slider('Tilt of the disc', 2, 60, 9, { unit: '°', hue: 'gold' });
  return (pen) => {
    const { rust, gold, blue, faded } = pen.inks;
    if (aim) {
      const way = toward(EYE, aim.at), path = ray(way, mass.value);
      for (let i = -12.5; i < 13; i++) pen.line(ray(polar(i / 24), mass.value), fade(blue, 0.2), 1);
      pen.dashes([EYE, plus(EYE, way, 700)], faded);
      pen.line(path, rust, 2.5);
      hole(pen, HOLE, UNIT * mass.value);
      pen.eye(EYE, HOLE);
      const miss = Math.abs(way[1]) * distance(EYE, HOLE) / UNIT;
      return `Aimed to miss by ${miss.toFixed(1)} radii, ` +
        `it ${distance(path[path.length - 1], HOLE) > UNIT + 1 ? 'gets away' : 'falls in'}.`;
    }
    const along = polar(-(tilt ? tilt.value : 0) * TAU / 360), up = turned(along, TAU / 4);
    for (let i = -35.5; i < 36; i++) {
      const path = ray(polar(i / 90), mass.value).map((p) => minus(p, HOLE));
      const hit = path.findIndex((p, k) => k > 0 && dot(p, up) * dot(path[k - 1], up) <= 0 &&
        Math.abs(distance(p, [0, 0]) / UNIT - (INNER + OUTER) / 2) < (OUTER - INNER) / 2);
      const ink = hit < 0 ? fade(faded, 0.16) : dot(path[hit], along) < 0 ? fade(gold, 0.8)
        : fade(dot(path[hit - 1], up) < 0 ? rust : blue, 0.8);
      pen.line(path.slice(0, hit < 0 ? undefined : hit + 1).map((p) => plus(p, HOLE)), ink, 1);
    }
    for (const side of [-UNIT, UNIT])
      pen.line([plus(HOLE, along, side * INNER), plus(HOLE, along, side * OUTER)], gold, 4);
    hole(pen, HOLE, UNIT * mass.value);
    pen.eye(EYE, HOLE);
    return '';
  };
});

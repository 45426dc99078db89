// Light round a black hole. 1: one ray. 2: a fan of them, and the disc. 3: the table of orbits.
// 4: where a ray's plane meets the disc's.
/* global TAU, between, clamp, cornersOf, distance, dot, fade, figure, minus, plus, polar */
/* global WIDTH, scaled, times, toward, turned */

figure('bent-rays', 4, (f) => {
  f.isDark = true;
  const HOLE = [390, 170], UNIT = 21, EYE = [34, 170], TURN = 0.01, INNER = 3, OUTER = 10;
  const DEGREE = TAU / 360, FROM_EYE = UNIT / distance(EYE, HOLE);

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
    const u = FROM_EYE, side = way[1] > 0 ? -1 : 1;
    return orbit(u, u * way[0] / Math.max(Math.abs(way[1]), 0.001), mass).map((at, i) =>
      plus(HOLE, polar(TAU / 2 + side * i * TURN, UNIT / clamp(at, 0.001, 1 / mass))));
  }
  /** @param {Pen} pen @param {Point} at @param {number} radius */
  function hole(pen, at, radius) {
    pen.disc(at, radius, [0, 0, 0]);
    pen.disc(at, radius, pen.inks.faded, 1);
  }

  /** @type {Formula} Angle swept to the disc's plane. `upward` is 1 over the top, -1 under. */
  const firstCrossing = (tilt, upward) => Math.atan2(Math.sin(tilt), -upward * Math.cos(tilt));
  /** @param {number} u */
  const isGas = (u) => u > 1 / OUTER && u < 1 / INNER;

  /**
   * The picture, made as the scene makes it: two looks into a table for each pixel.
   * @param {Pen} pen @param {number[]} area @param {number} mass @param {number} tilt
   */
  function view(pen, area, mass, tilt) {
    const { gold, rust, blue, ground } = pen.inks, FOCAL = 190;
    const centre = [area[0] + area[2] / 2, area[1] + area[3] / 2];
    const rows = times(area[2] / 2, (r) => orbit(FROM_EYE, FROM_EYE * FOCAL / (r + 0.5), mass));
    pen.paint(area, 1, (x, y) => {
      const r = distance([x, y], centre), row = rows[Math.floor(r)];
      if (!row) return ground;
      const first = firstCrossing(tilt, (centre[1] - y) / r);
      for (const angle of [first, first + Math.PI])
        if (isGas(row[Math.round(angle / TURN)]))
          return Math.cos(angle) > 0 ? gold : angle === first ? rust : blue;
      return row[row.length - 1] > 0 ? [0, 0, 0] : ground;
    });
  }

  if (f.step === 4) {
    const TILT = 7 * DEGREE, PITCH = 27 * DEGREE, SCALE = 17, REACH = 12, CENTRE = [320, 170];
    const yaw = f.slider('Turn the view', 0, 360, 215, { unit: '°', hue: 'gold' });
    const roll = f.slider('Roll the ray’s plane', 0, 360, 205, { unit: '°', hue: 'blue' });
    const miss = f.slider('Miss', 2.7, 6, 3.7);
    /** @param {Point} p In radii, with the disc in the plane of x and y. */
    const seen = (p) => {
      const [x, away] = turned(p, yaw.value * DEGREE);
      return plus(CENTRE, [x, -away * Math.sin(PITCH) - p[2] * Math.cos(PITCH)], SCALE);
    };
    return (pen) => {
      const { rust, gold, blue, ink } = pen.inks, [upward, aside] = polar(roll.value * DEGREE);
      const toEye = [Math.cos(TILT), 0, Math.sin(TILT)];
      const across = [-upward * Math.sin(TILT), aside, upward * Math.cos(TILT)];
      /** @param {number} angle @param {number} radius */
      const inPlane = (angle, radius) =>
        plus(scaled(toEye, radius * Math.cos(angle)), across, radius * Math.sin(angle));
      /** @param {number} radius */
      const rim = (radius) => times(73, (i) => seen([...polar(i * TAU / 72, radius), 0]));
      const row = orbit(FROM_EYE, Math.sqrt(miss.value ** -2 - FROM_EYE ** 2), 1);
      const path = row.map((u, i) => seen(inPlane(i * TURN, 1 / clamp(u, 0.02))));
      const first = firstCrossing(TILT, upward);
      /** @param {number} from The half of the ray's plane that begins at this angle. */
      const half = (from) => {
        const edge = times(37, (i) => seen(inPlane(from + i * TAU / 72, REACH)));
        pen.shape(edge, fade(blue, 0.14));
        pen.line(edge, fade(blue, 0.6), 1);
      };
      half(first);
      pen.line(path, fade(rust, 0.7), 2);
      pen.shape([...rim(OUTER), ...rim(INNER).reverse()], fade(gold, 0.38));
      half(first + Math.PI);
      pen.dashes([-REACH, REACH].map((radius) => seen(inPlane(first, radius))), ink, 1.5);
      hole(pen, CENTRE, SCALE);
      const [down, up] = [first, first + Math.PI].map((angle) => Math.round(angle / TURN));
      for (const above of [path.slice(0, down + 1), path.slice(up)]) pen.line(above, rust, 3);
      pen.eye(path[0], path[1]);
      return [down, up].map((i, k) => {
        const name = k ? 'second' : 'first';
        if (!(row[i] > 0)) return `There is no ${name} crossing.`;
        pen.dot(path[i], ink, 5);
        pen.label(name, plus(path[i], [0, -1.2 * pen.em]), ink);
        return `The ${name} is ${(1 / row[i]).toFixed(1)} radii out, ` +
          `${isGas(row[i]) ? 'in' : 'clear of'} the gas.`;
      }).join(' ');
    };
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

  const PICTURE = [0, 340, WIDTH, 200], SIGHT = 410;
  if (f.step === 2) f.height += PICTURE[3];
  const aim = f.step === 1 && f.handle('Aim', [210, 134], 'rust', [210, 70, 210, 270]);
  const mass = f.slider('Mass', 0.01, 1, 1, { hue: 'blue' });
  const tilt = f.step === 2 && f.slider('Tilt of the disc', 2, 60, 4, { unit: '°', hue: 'gold' });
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
    const lean = (tilt ? tilt.value : 0) * DEGREE;
    const along = polar(-lean), up = turned(along, TAU / 4);
    /** @type {Map<Point, number[]>} By ink, the directions in which the far part is seen. */
    const images = new Map([[rust, []], [blue, []]]);
    for (let i = -35.5; i < 36; i++) {
      const path = ray(polar(i / 90), mass.value).map((p) => minus(p, HOLE));
      const hit = path.findIndex((p, k) => k > 0 && dot(p, up) * dot(path[k - 1], up) <= 0 &&
        Math.abs(distance(p, [0, 0]) / UNIT - (INNER + OUTER) / 2) < (OUTER - INNER) / 2);
      const ink = hit < 0 ? faded : dot(path[hit], along) < 0 ? gold
        : dot(path[hit - 1], up) < 0 ? rust : blue;
      pen.line(path.slice(0, hit < 0 ? undefined : hit + 1).map((p) => plus(p, HOLE)),
        fade(ink, hit < 0 ? 0.12 : 0.6), 1);
      (images.get(ink) || []).push(i / 90);
    }
    for (const [ink, angles] of images) {
      if (!angles.length) continue;
      const image = angles.map((angle) => plus(EYE, polar(angle, SIGHT)));
      for (const end of [image[0], image[image.length - 1]]) pen.dashes([EYE, end], ink, 1.5);
      pen.line([image[0], ...image], ink, 7);
      pen.label('seen here', plus(image[image.length >> 1], [14, 0]), ink, 0);
    }
    view(pen, PICTURE, mass.value, lean);
    pen.line([[0, PICTURE[1]], [WIDTH, PICTURE[1]]], fade(faded, 0.5), 1);
    pen.label('what the eye sees', [12, PICTURE[1] + pen.em], faded, 0);
    for (const side of [-UNIT, UNIT])
      pen.line([plus(HOLE, along, side * INNER), plus(HOLE, along, side * OUTER)], gold, 4);
    hole(pen, HOLE, UNIT * mass.value);
    pen.eye(EYE, HOLE);
    return '';
  };
});

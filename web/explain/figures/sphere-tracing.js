// 1: a distance field. 2: a ray jumps through it. 3: a fan of rays, and what each one costs.
/* global distance, fade, figure, plus, toBox, toward, turned */

figure('sphere-tracing', 3, (f) => {
  const EYE = [44, 200], CLOSE_ENOUGH = 0.6, FAR = 700;
  /** @param {Point} p */
  const field = (p) => Math.min(distance(p, [235, 85]) - 48, toBox(p, [330, 290], [62, 22]) - 8,
    distance(p, [548, 160]) - 62);

  /**
   * The places at which a ray stops to ask.
   * @param {Point} way @param {number} most
   */
  function march(way, most) {
    const stops = [EYE];
    for (let p = EYE; stops.length <= most && field(p) > CLOSE_ENOUGH && distance(p, EYE) < FAR;)
      stops.push(p = plus(p, way, field(p)));
    return stops;
  }

  if (f.step === 1) {
    const probe = f.handle('The point', [380, 160]);
    return (pen) => {
      const room = field(probe.at);
      pen.contours(field);
      pen.disc(probe.at, Math.abs(room), fade(pen.inks.rust, 0.12));
      pen.disc(probe.at, Math.abs(room), pen.inks.rust, 1.5);
      return room < 0 ? `Inside, the distance counts as negative: −${(-room).toFixed(0)}.`
        : `The nearest surface is ${room.toFixed(0)} away.`;
    };
  }

  const aim = f.handle('Where the ray is aimed', [420, 148], 'rust', [90, 12, 628, 328]);
  const jumps = f.slider('Jumps allowed', 1, 40, f.step === 2 ? 12 : 40, { by: 1, hue: 'blue' });
  return (pen) => {
    const { rust, blue } = pen.inks, way = toward(EYE, aim.at);
    pen.contours(field, 0);
    if (f.step === 3) {
      for (let i = -30; i <= 30; i++) {
        const stops = march(turned(way, i / 55), jumps.value), end = stops[stops.length - 1];
        pen.line([EYE, end], fade(rust, 0.16), 1);
        for (const stop of stops.slice(1)) pen.dot(stop, fade(blue, 0.75), 1.5);
        if (field(end) <= CLOSE_ENOUGH) pen.dot(end, rust, 3);
      }
      return pen.eye(EYE, aim.at);
    }
    const stops = march(way, jumps.value), end = stops[stops.length - 1];
    pen.dashes([EYE, plus(EYE, way, FAR)], fade(rust, 0.5));
    for (const stop of stops.slice(0, -1)) {
      pen.disc(stop, field(stop), fade(blue, 0.07));
      pen.disc(stop, field(stop), fade(blue, 0.7), 1);
    }
    pen.line([EYE, end], rust, 2);
    for (const stop of stops.slice(1)) pen.dot(stop, rust, 3);
    pen.eye(EYE, aim.at);
    if (field(end) <= CLOSE_ENOUGH) return `It lands after ${stops.length - 1} jumps.`;
    return distance(end, EYE) < FAR ? 'It is still on its way.' : 'It misses, and shows the sky.';
  };
});

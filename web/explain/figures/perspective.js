// A cube's corners divided by their distance: from above, and as the eye sees them.
/* global TAU, between, clamp, fade, figure, plus, times, turned */

figure('perspective', 1, (f) => {
  f.height = 280;
  const PLAN = [290, 130], UNIT = 42, PICTURE = [510, 130], SCALE = 50, PITCH = 0.35;
  const eye = f.slider('Distance of the eye', 2.6, 30, 4.5, { hue: 'blue' });
  const yaw = f.slider('Turn', 0, 90, 28, { unit: '°' });

  return (pen) => {
    const { rust, blue, ink, faded } = pen.inks, from = plus(PLAN, [-UNIT * eye.value, 0]);
    const corners = times(8, (i) => {
      const [x, deep] = turned([i & 1 ? 1 : -1, i & 2 ? 1 : -1], yaw.value * TAU / 360);
      const [y, z] = turned([i & 4 ? 1 : -1, deep], -PITCH), scale = eye.value / (eye.value - z);
      return { z, plan: plus(PLAN, [-z, x], UNIT), crossing: plus(PLAN, [0, x * scale], UNIT),
        seen: plus(PICTURE, [x, y], SCALE * scale) };
    });
    pen.line([[PLAN[0], 20], [PLAN[0], 240]], blue, 2);
    corners.forEach((a, i) => {
      pen.line([from, a.z > 0 ? a.crossing : a.plan], fade(blue, 0.35), 1);
      for (const b of [1, 2, 4].filter((bit) => i & bit).map((bit) => corners[i - bit])) {
        pen.line([a.plan, b.plan], fade(ink, 0.7), 1);
        const near = a.z + b.z;
        pen.line([a.seen, b.seen], between(faded, rust, clamp(0.7 + near)), 2 + near / 2);
      }
      pen.dot(a.plan, ink, 2.5);
      pen.dot(a.crossing, rust, 3);
    });
    pen.eye(from, PLAN);
    pen.label('from above', [PLAN[0], 260]);
    pen.label('on the screen', [PICTURE[0], 260]);
  };
});

// A reflection as the view from below the surface, and how its strength depends on the angle.
/* global TAU, WIDTH, between, fade, figure, mix, percent, plus, toward */

figure('mirror', 1, (f) => {
  f.height = 360;
  const LEVEL = 180, PEAK = [530, 50], HEAD_ON = 0.02;
  const ROCK = [[450, LEVEL], [480, 130], [498, 122], PEAK, [562, 108], [580, 100], [625, LEVEL]];
  const eye = f.handle('The eye', [90, 110], 'rust', [20, 20, 400, 172]);
  const view = f.choice(['Bounce the ray', 'Mirror the eye', 'Mirror the land'], 1);
  /** @param {Point} p */
  const mirrored = ([x, y]) => [x, 2 * LEVEL - y];

  return (pen) => {
    const { rust, blue, solid, ink } = pen.inks, below = mirrored(eye.at);
    const bounce = between(below, PEAK, (below[1] - LEVEL) / (below[1] - PEAK[1]));
    pen.box([0, LEVEL, WIDTH, LEVEL], fade(blue, 0.16));
    pen.line([[0, LEVEL], [WIDTH, LEVEL]], blue, 1);
    pen.shape(ROCK, solid);
    pen.shape(ROCK, ink, 1);
    if (view.value === 1) {
      pen.dashes([eye.at, below], fade(ink, 0.4));
      pen.dashes([below, bounce], blue, 2);
      pen.eye(below, PEAK);
      pen.label('a second camera', plus(below, [20, 22]), blue, 0);
    }
    if (view.value === 2) {
      pen.shape(ROCK.map(mirrored), fade(blue, 0.25));
      pen.dashes([bounce, mirrored(PEAK)], blue, 2);
    }
    pen.line([eye.at, bounce], rust, 2);
    pen.arrow(bounce, PEAK, rust, 2);
    const cosine = toward(eye.at, bounce)[1]; // Schlick's formula follows.
    return `The ray meets the water at ${(Math.asin(cosine) * 360 / TAU).toFixed(0)}°, where ` +
      `water mirrors ${percent(mix(HEAD_ON, 1, (1 - cosine) ** 5))} of the light.`;
  };
});

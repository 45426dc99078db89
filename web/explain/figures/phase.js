// Which way a speck of dust throws the light: the Henyey–Greenstein function.
/* global TAU, fade, figure, plus, polar, times, toward */

figure('phase', 1, (f) => {
  f.height = 280;
  f.isDark = true;
  const SPECK = [230, 140], eye = f.handle('The eye', [520, 70], 'blue');
  const forward = f.slider('Forward', 0, 0.8, 0.5, { hue: 'gold' });
  /** @param {number} cosine */
  function phase(cosine) {
    const g = forward.value;
    return (1 - g * g) / (1 + g * g - 2 * g * cosine) ** 1.5;
  }

  return (pen) => {
    const { gold, blue, ink } = pen.inks, way = toward(SPECK, eye.at);
    /** @param {Point} direction */
    const rim = (direction) => plus(SPECK, direction, 50 * phase(direction[0]));
    const lobe = times(360, (i) => rim(polar(TAU * i / 360)));
    pen.shape(lobe, fade(gold, 0.16));
    pen.shape(lobe, gold, 1.5);
    for (let i = 0; i < 360; i += 6) pen.line([SPECK, lobe[i]], fade(gold, 0.3), 1);
    pen.arrow([24, 140], [150, 140], gold, 2.5);
    pen.label('sunlight', [24, 116], gold, 0);
    pen.dashes([SPECK, eye.at], blue);
    pen.line([SPECK, rim(way)], blue, 3);
    pen.dot(SPECK, ink, 5);
    return `From here it is ${phase(way[0]).toFixed(1)} times as bright as an even scatter.`;
  };
});

// Six flat layers of stars, each with a speed of its own.
/* global between, fade, figure, fract, hash, plus */

figure('parallax', 1, (f) => {
  f.height = 280;
  f.isDark = true;
  const SHARES = [0.008, 0.022, 0.05, 0.2, 0.46, 1], COUNTS = [420, 200, 90, 40, 18, 8];
  const time = f.clock(20, 3);
  const spread = f.slider('Difference in speed', 0, 1, 1, { hue: 'blue' });

  return (pen) => SHARES.forEach((share, layer) => {
    const speed = 0.5 * 0.15 ** (1 - spread.value) * share ** spread.value;
    const colour = fade(between(pen.inks.gold, pen.inks.blue, layer / 5), 0.45 + 0.11 * layer);
    for (let i = 0; i < COUNTS[layer]; i++) {
      const laps = speed * time.value + hash(i, layer);
      const at = [(1 - fract(laps)) * 700 - 50, 280 * hash(i, layer, 1 + Math.floor(laps))];
      pen.line([at, plus(at, [0.1 + 80 * speed, 0])], colour, 1.1 + 0.5 * layer);
    }
  });
});

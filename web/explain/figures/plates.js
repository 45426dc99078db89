// A rectangle cut in two, again and again, and the few cuts that one pixel needs to follow.
/* global between, fade, figure, hash, mix, toBox */

figure('plates', 1, (f) => {
  f.height = 300;
  const pixel = f.handle('The pixel', [410, 120]);
  const depth = f.slider('Rounds of cutting', 0, 9, 7, { by: 1, hue: 'blue' });

  return (pen) => {
    const { rust, blue, gold, ink, solid } = pen.inks;
    /** @type {Point[][]} */
    const followed = [];
    /**
     * @param {number[]} area @param {number} round
     * @param {number} name Its parent's, with one more bit for the side that it is on.
     */
    function cut(area, round, name) {
      const [x, y, w, h] = area;
      const isOurs = toBox(pixel.at, [x + w / 2, y + h / 2], [w / 2, h / 2]) <= 0;
      if (round === depth.value || (round > 3 && hash(name, 1) < 0.14)) {
        pen.box(area, isOurs ? gold : between(solid, blue, 0.6 * hash(name, 2)));
        pen.box(area, fade(ink, 0.7), 1);
        return 1;
      }
      const axis = w > h ? 0 : 1, size = area[2 + axis] * mix(0.3, 0.7, hash(name, 3));
      const near = [...area], far = [...area];
      near[2 + axis] = size;
      far[axis] += size;
      far[2 + axis] -= size;
      if (isOurs) followed.push([far.slice(0, 2), [x + near[2], y + near[3]]]);
      /** @type {number} */
      const count = cut(near, round + 1, 2 * name) + cut(far, round + 1, 2 * name + 1);
      return count;
    }
    const count = cut([10, 10, 620, 280], 0, 1);
    for (const line of followed) pen.line(line, rust, 3);
    return `Plates: ${count}. Cuts that this pixel has to follow: ${followed.length}.`;
  };
});

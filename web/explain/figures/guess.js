// What each letter of a text costs when its bits are guessed. 1: by one model. 2: by a mix of them.
/* global fade, figure, sum, times */

figure('guess', 2, (f) => {
  f.height = 300;
  const LINES = ['float red = light.x * shade;', 'float green = light.y * shade;',
    'float blue = light.z * shade;', 'vec3 glow = vec3(red, green, blue);',
    'vec3 haze = vec3(blue, green, red);', 'return light * shade + glow + haze;'];
  const TEXT = LINES.join('\n'), LEARNING = 0.04;
  const order = f.slider(f.step === 1 ? 'Looking back' : 'Mixing up to', 0, 6,
    f.step === 1 ? 2 : 4, { by: 1, unit: ' letters', hue: 'blue' });

  /**
   * The bits that each letter costs.
   * @param {number[]} orders How far back each model looks.
   */
  function costs(orders) {
    /** @type {Map<string, number[]>} The zeros and ones that have followed each context. */
    const seen = new Map();
    const trust = orders.map(() => orders.length ** -0.75);
    return [...TEXT].map((letter, at) => sum(times(8, (place) => {
      const code = 256 + letter.charCodeAt(0), bit = code >> 7 - place & 1;
      const guesses = orders.map((back) => {
        const context = `${back} ${code >> 8 - place} ${TEXT.slice(Math.max(at - back, 0), at)}`;
        const counts = seen.get(context) || [0.12, 0.12], odds = counts[1] / counts[0];
        counts[bit]++;
        seen.set(context, counts);
        return Math.log(odds);
      });
      const one = 1 / (1 + Math.exp(-sum(guesses.map((guess, i) => guess * trust[i]))));
      if (f.step === 2) guesses.forEach((guess, i) => (trust[i] += LEARNING * (bit - one) * guess));
      return -Math.log2(bit ? one : 1 - one);
    })));
  }

  return (pen) => {
    const bits = costs(f.step === 1 ? [order.value] : times(order.value + 1, (i) => i));
    let at = 0;
    LINES.forEach((line, row) => {
      [...line].forEach((letter, column) => {
        const x = 22 + 17 * column, y = 54 + 46 * row, high = 3.2 * Math.min(bits[at++], 13);
        pen.box([x, y - high, 15.5, high], fade(pen.inks.rust, 0.42));
        pen.type(letter, [x, y - 8], 25);
      });
      at++;
    });
    return `${TEXT.length} bytes become ${Math.ceil(sum(bits) / 8)}.`;
  };
});

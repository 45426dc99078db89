// A synthesiser's voice. 1: a wave, and the sines that it holds. 2: a filter. 3: an envelope.
/* global TAU, clamp, fade, figure, fract, mix, smoothstep, sum, times */

figure('voice', 3, (f) => {
  f.height = 300;
  const HERTZ = 110, HARMONICS = 40, RATE = 48000, HELD = 1, SECONDS = 1.8;
  const ZOOM = f.step === 1 ? 0.26 : 0.17;
  const wave = f.step < 3 ? f.choice(['Saw', 'Square', 'Triangle']) : { value: 0 };
  const count = f.step === 1 && f.slider('Sines', 1, HARMONICS, 1, { by: 1, hue: 'blue' });
  const cutoff = f.step === 2 && f.slider('Cutoff', 150, 4000, 900, { unit: ' Hz', hue: 'gold' });
  const resonance = f.step === 2 && f.slider('Resonance', 0, 0.85, 0.6, { hue: 'gold' });
  const shape = f.step === 3 && {
    attack: f.slider('Attack', 0.01, 0.6, 0.12, { unit: ' s' }),
    decay: f.slider('Decay', 0.1, 3, 1.2, { unit: ' s' }),
    sustain: f.slider('Sustain', 0.05, 1, 0.4),
    release: f.slider('Release', 0.05, 1.5, 1.1, { unit: ' s' }),
  };

  /** @param {number} n The strength of the sine that is this many times as fast as the note. */
  const inFull = (n) => [1 / n, n % 2 / n, Math.sin(n * TAU / 4) / (n * n)][wave.value];
  /** @param {number} n The same, or nothing if it is yet to be added. */
  const strength = (n) => (count && n > count.value ? 0 : inFull(n));
  /**
   * What a low-pass filter of two poles does to that sine.
   * @param {number} n
   */
  function filtered(n) {
    if (!cutoff || !resonance) return { gain: 1, lag: 0 };
    const x = n * HERTZ / cutoff.value, damped = (1.414 - 1.3 * resonance.value) * x;
    return { gain: 1 / Math.hypot(1 - x * x, damped), lag: Math.atan2(damped, 1 - x * x) };
  }
  /** @param {number} n @param {number} turns */
  const sine = (n, turns) =>
    strength(n) * filtered(n).gain * Math.sin(TAU * n * turns - filtered(n).lag);
  const cycle = () => times(512, (i) => sum(times(HARMONICS, (k) => sine(k + 1, i / 512))));
  /**
   * A time of decay is the time to fall to a thousandth.
   * @param {number} t @returns {number}
   */
  function envelope(t) {
    if (!shape) return clamp(50 * t) * clamp(10 * (HELD - t));
    const { attack, decay, sustain, release } = shape;
    if (t > HELD) return envelope(HELD) * 0.001 ** ((t - HELD) / release.value);
    return t < attack.value ? smoothstep(0, attack.value, t)
      : mix(sustain.value, 1, 0.001 ** ((t - attack.value) / decay.value));
  }
  f.sound(RATE, () => {
    const table = cycle();
    return times(SECONDS * RATE, (i) =>
      0.08 * envelope(i / RATE) * table[Math.floor(512 * fract(HERTZ * i / RATE))]);
  });

  return (pen) => {
    const { rust, blue, gold, faded } = pen.inks, table = cycle();
    /** @param {number} turns */
    const sample = (turns) => table[Math.floor(512 * fract(turns))];
    if (shape) {
      pen.box([20, 262, 600 * HELD / SECONDS, 28], fade(gold, 0.35));
      pen.label('the key is down', [20 + 300 * HELD / SECONDS, 276], pen.inks.ink);
      pen.plot([20, 20, 600, 230],
        (x) => 0.5 + envelope(x * SECONDS) * (0.5 - fract(60 * x + 0.001)), blue, 1);
      return pen.plot([20, 20, 600, 115], (x) => envelope(x * SECONDS), rust, 2.5);
    }
    for (let n = 1; count && n <= Math.min(count.value, 12); n++)
      pen.plot([20, 14, 600, 140], (x) => 0.5 + ZOOM * sine(n, 2 * x), fade(blue, 0.35), 1);
    pen.plot([20, 14, 600, 140], (x) => 0.5 + ZOOM * sample(2 * x), rust, 2.5);
    /** @param {number} gain On a scale of decibels. */
    const height = (gain) => clamp(0.8 + Math.log10(gain) / 3);
    for (let n = 1; n <= HARMONICS; n++) {
      const plain = 100 * height(Math.abs(inFull(n)));
      const left = 100 * height(Math.abs(strength(n)) * filtered(n).gain);
      pen.box([7 + 15 * n, 266 - plain, 11, plain], fade(blue, 0.15));
      pen.box([7 + 15 * n, 266 - left, 11, left], blue);
    }
    if (cutoff)
      pen.plot([20, 166, 600, 100], (x) => height(filtered(0.5 + 40 * x).gain), gold, 2.5);
    pen.label(`${HERTZ} Hz`, [20, 284], faded, 0);
    pen.label(`${HERTZ * HARMONICS} Hz`, [620, 284], faded, 1);
  };
});

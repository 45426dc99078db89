// Numbers, points and noise, under the names that the shaders use. Points are plain arrays.
/* exported TAU, clamp, mix, fract, smoothstep, times, sum, plus, minus, scaled, between, dot */
/* exported remembered */
/* exported distance, toward, polar, turned, toBox, toSegment, hash, noise, octaves, percent */

/** @typedef {number[]} Point x and y; or red, green and blue from 0 to 1. */
/** @typedef {(...numbers: number[]) => number} Formula */

const TAU = 2 * Math.PI;

/** @type {Formula} */
const clamp = (x, low = 0, high = 1) => Math.min(Math.max(x, low), high);
/** @type {Formula} */
const mix = (a, b, share) => a + (b - a) * share;
/** @type {Formula} */
const fract = (x) => x - Math.floor(x);
/** @type {Formula} */
const smoothstep = (from, to, x) => {
  const t = clamp((x - from) / (to - from));
  return t * t * (3 - 2 * t);
};
/** @param {number} share */
const percent = (share) => `${Math.round(100 * share)}%`;

/** @type {<T>(count: number, each: (i: number) => T) => T[]} */
const times = (count, each) => Array.from({ length: count }, (_, i) => each(i));
/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/**
 * Works again only when it is asked something new.
 * @template T @param {(...numbers: number[]) => T} work @returns {(...numbers: number[]) => T}
 */
function remembered(work) {
  /** @type {{ question: string, answer: T } | undefined} */
  let last;
  return (...numbers) => {
    if (!last || last.question !== String(numbers))
      last = { question: String(numbers), answer: work(...numbers) };
    return last.answer;
  };
}

/** @type {(a: Point, b: Point, timesB?: number) => Point} */
const plus = (a, b, timesB = 1) => a.map((x, i) => x + b[i] * timesB);
/** @type {(a: Point, b: Point) => Point} */
const minus = (a, b) => plus(a, b, -1);
/** @type {(a: Point, by: number) => Point} */
const scaled = (a, by) => a.map((x) => x * by);
/** @type {(a: Point, b: Point, share: number) => Point} */
const between = (a, b, share) => a.map((x, i) => mix(x, b[i], share));
/** @type {(a: Point, b: Point) => number} */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1];
/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
/** @type {(from: Point, to: Point) => Point} One unit long. */
const toward = (from, to) =>
  (distance(from, to) ? scaled(minus(to, from), 1 / distance(from, to)) : [1, 0]);
/** @type {(angle: number, radius?: number) => Point} */
const polar = (angle, radius = 1) => [radius * Math.cos(angle), radius * Math.sin(angle)];
/** @type {(a: Point, angle: number) => Point} */
const turned = (a, angle) => plus(polar(angle, a[0]), polar(angle + TAU / 4, a[1]));

/** @type {(p: Point, centre: Point, half: Point) => number} Negative inside. */
const toBox = (p, centre, half) => {
  const x = Math.abs(p[0] - centre[0]) - half[0], y = Math.abs(p[1] - centre[1]) - half[1];
  return x > 0 && y > 0 ? Math.sqrt(x * x + y * y) : Math.max(x, y);
};
/** @type {(p: Point, a: Point, b: Point) => number} */
const toSegment = ([x, y], a, b) => {
  const run = b[0] - a[0], rise = b[1] - a[1];
  const along = clamp(((x - a[0]) * run + (y - a[1]) * rise) / (run * run + rise * rise || 1));
  return Math.sqrt((x - a[0] - along * run) ** 2 + (y - a[1] - along * rise) ** 2);
};

/** @type {Formula} Up to three whole numbers, scrambled by PCG into one from 0 to 1. */
const hash = (a, b = 0, c = 0) => {
  const state = Math.imul(a + 7919 * b + 104729 * c, 747796405) + 2891336453 >>> 0;
  const word = Math.imul(state >>> (state >>> 28) + 4 ^ state, 277803737);
  return ((word >>> 22 ^ word) >>> 0) / 2 ** 32;
};
/** @type {Formula} Value noise, from 0 to 1. */
const noise = (x, y = 0) => {
  const i = Math.floor(x), k = Math.floor(y), u = smoothstep(0, 1, x - i);
  return mix(mix(hash(i, k), hash(i + 1, k), u), mix(hash(i, k + 1), hash(i + 1, k + 1), u),
    smoothstep(0, 1, y - k));
};
/** @type {Formula} Layers of it, each turned and half the size of the last. Its mean is a half. */
const octaves = (x, y, count) => {
  let total = 0.5;
  for (let i = 0, amplitude = 0.5; i < count; i++, amplitude *= 0.5) {
    total += amplitude * (noise(x, y) - 0.5);
    const next = 1.6 * x - 1.2 * y + 5.3;
    y = 1.2 * x + 1.6 * y + 5.3;
    x = next;
  }
  return total;
};

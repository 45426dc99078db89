// A stand-in for MicroW8 0.4.1, with as much of it as a cart with its own `upd` and `snd` needs.
//
//     node run_cart.js CART SOUND_SECONDS [INSTANT...]
//
// Writes `sound`, as stereo floats at 44.1 kHz, and `frame0`, `frame1`..., as 320x240 RGB.
"use strict";

const fs = require("fs");
const { unpack } = require("./upkr");

const CLOCK = 0x40, SCREEN = 0x78, PIXELS = 320 * 240, CALLS_A_SECOND = 88200;
const I32 = 0x7f, F32 = 0x7d;

/** @type {(count: number) => number[]} */
const upTo = count => [...Array(count).keys()];
/** @type {(n: number) => number[]} */
const leb128 = n => (n < 128 ? [n] : [128 | (n & 127), ...leb128(n >> 7)]);
/** @type {(items: number[][]) => number[]} */
const vector = items => [...leb128(items.length), ...items.flat()];
/** @type {(id: number, body: number[]) => number[]} */
const section = (id, body) => [id, ...leb128(body.length), ...body];
/** @type {(text: string) => number[]} */
const utf8 = text => vector([...text].map(letter => [letter.charCodeAt(0)]));

// For each number of parameters, each number of those that are floats, and each result.
const TYPES = upTo(8).flatMap(count => upTo(count + 1).flatMap(floats =>
    [[], [[I32]], [[F32]]].map(result =>
        [0x60, ...vector(upTo(count).map(i => [i < floats ? F32 : I32])), ...vector(result)])));

/**
 * Loads a cart into an instance with its own memory, as the picture and the sound each have.
 * @param {Uint8Array} cart
 */
function boot(cart) {
    if (cart[0] !== 2) throw new Error("not a packed cart");
    const memory = new WebAssembly.Memory({ initial: 4, maximum: 4 });
    const clock = new Int32Array(memory.buffer, CLOCK, 1), f32 = Math.fround;

    // By their number among the 64 imports. Any other throws.
    /** @type {Record<number, {type: number, run: (a: number, b: number) => number}>} */
    const functions = {
        0: { type: 8, run: Math.sin },
        1: { type: 8, run: Math.cos },
        9: { type: 17, run: (a, b) => a - f32(b * Math.floor(f32(a / b))) },
        20: { type: 2, run: () => clock[0] / 1000 },
    };
    const missing = { type: 0, run: () => { throw new Error("the stand-in lacks that import"); } };
    const all = upTo(64).map(i => functions[i] || missing);
    const imports = [...all.map(({ type }, i) => [...utf8("env"), ...utf8(`${i}`), 0, type]),
                     [...utf8("env"), ...utf8("memory"), 2, 0, 4]];

    const module = new WebAssembly.Module(Uint8Array.from([
        0, 0x61, 0x73, 0x6d, 1, 0, 0, 0,
        ...section(1, vector(TYPES)), ...section(2, vector(imports)), ...unpack(cart.slice(1))]));
    const env = { memory, ...Object.fromEntries(all.map(({ run }, i) => [i, run])) };
    const { upd, snd } = /** @type {{upd: () => void, snd: (index: number) => number}} */ (
        new WebAssembly.Instance(module, { env }).exports);
    return { upd, snd, clock, screen: new Uint8Array(memory.buffer, SCREEN, PIXELS) };
}

/** The twelve ramps of the default palette, as RGB. The 64 colours after them are left black. */
function makePalette() {
    const bytes = new Uint8Array(3 * 256);
    for (let j = 575, mean = 0; j > 0; j--) {
        const s = (j % 48) / 48, hue = 0.4 - Math.cos(j * (3.1416 / 1.5 - 3.1416 / 264));
        const a = Math.min(Math.max(hue, mean - 0.8), mean + 0.8) * (s + 0.05), b = 0.8 * s * s;
        bytes[j] = 255 * (j >= 528 ? s : Math.min(Math.max(a + b - a * b, 0), 1));
        mean = (mean + hue) / 2;
    }
    return bytes;
}

const [path, soundSeconds, ...instants] = process.argv.slice(2);
const cart = fs.readFileSync(path);

const speaker = boot(cart);
fs.writeFileSync("sound", new Float32Array(Number(soundSeconds) * CALLS_A_SECOND).map((_, i) => {
    speaker.clock[0] = (1000 * i) / CALLS_A_SECOND;
    return speaker.snd(i);
}));

const display = boot(cart), palette = makePalette();
instants.forEach((seconds, n) => {
    display.clock[0] = Math.round(1000 * Number(seconds));
    display.upd();
    fs.writeFileSync(`frame${n}`, new Uint8Array(3 * PIXELS).map(
        (_, i) => palette[3 * display.screen[Math.floor(i / 3)] + (i % 3)]));
});

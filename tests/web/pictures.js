// Pictures as tests compare them: RGBA bytes, top row first, as in an ImageData.
"use strict";
const fs = require("fs");
const zlib = require("zlib");

/** @typedef {{width: number, height: number, data: Uint8Array}} Picture */

/**
 * PNG's guess at a byte.
 * @param {number} left @param {number} up @param {number} corner
 */
function paeth(left, up, corner) {
    const miss = (/** @type {number} */ guess) => Math.abs(left + up - corner - guess);
    return [left, up, corner].reduce((best, guess) => (miss(guess) < miss(best) ? guess : best));
}

/**
 * Reads 8-bit RGB or RGBA, as the tool and Chromium write.
 * @param {string} file
 */
function readPng(file) {
    const png = fs.readFileSync(file), chunks = [];
    for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12)
        if (png.toString("latin1", at + 4, at + 8) === "IDAT")
            chunks.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
    const width = png.readUInt32BE(16), height = png.readUInt32BE(20);
    const channels = png[25] === 6 ? 4 : 3, rows = zlib.inflateSync(Buffer.concat(chunks));
    const data = new Uint8Array(4 * width * height).fill(255);
    for (let y = 0, at = 0; y < height; y++) {
        const filter = rows[at++];
        for (let x = 0; x < width; x++) {
            for (let i = 4 * (y * width + x), end = i + channels; i < end; i++) {
                const left = x ? data[i - 4] : 0, up = y ? data[i - 4 * width] : 0;
                const corner = x && y ? data[i - 4 * width - 4] : 0;
                data[i] = rows[at++] + (filter === 4 ? paeth(left, up, corner)
                    : [0, left, up, (left + up) >> 1][filter]);
            }
        }
    }
    return /** @type {Picture} */ ({ width, height, data });
}

/**
 * Structural similarity (Wang, Bovik, Sheikh and Simoncelli, 2004), averaged over red, green and
 * blue and over 8x8 windows four pixels apart. Equal pictures give 1.
 * @param {Picture} one @param {Picture} other
 */
function ssim(one, other) {
    const { width, height } = one, SIDE = 8, COUNT = SIDE * SIDE;
    const C1 = (0.01 * 255) ** 2, C2 = (0.03 * 255) ** 2;
    if (other.width !== width || other.height !== height) throw new Error("their sizes differ");
    const inWindow = (/** @type {number} */ first) => {
        let a = 0, b = 0, squares = 0, products = 0;
        for (let k = 0; k < COUNT; k++) {
            const i = first + 4 * (Math.floor(k / SIDE) * width + k % SIDE);
            a += one.data[i] / COUNT;
            b += other.data[i] / COUNT;
            squares += (one.data[i] ** 2 + other.data[i] ** 2) / COUNT;
            products += one.data[i] * other.data[i] / COUNT;
        }
        return (2 * a * b + C1) * (2 * (products - a * b) + C2) /
            ((a * a + b * b + C1) * (squares - a * a - b * b + C2));
    };
    let sum = 0, windows = 0;
    for (let y = 0; y + SIDE <= height; y += SIDE / 2)
        for (let x = 0; x + SIDE <= width; x += SIDE / 2)
            for (let channel = 0; channel < 3; channel++, windows++)
                sum += inWindow(4 * (y * width + x) + channel);
    return sum / windows;
}

module.exports = { readPng, ssim };

// Decodes upkr as MicroW8 sets it. It shares nothing with the encoder in tools/cart.
"use strict";

const IS_MATCH = 0, NEW_OFFSET = 256, OFFSET = 257, LENGTH = 321, CONTEXTS = 385;

/**
 * Throws if the stream needs a byte beyond its end, where real hosts hold rubbish.
 * @param {Uint8Array} stream
 * @returns {number[]}
 */
function unpack(stream) {
    const chances = new Uint8Array(CONTEXTS).fill(128);
    let state = 0, next = 0;

    /** @param {number} context */
    function readBit(context) {
        while (state < 4096) {
            if (next === stream.length) throw new Error("the stream ends too soon");
            state = 256 * state + stream[next++];
        }
        const chance = chances[context], high = state >> 8, low = state & 255;
        const bit = low < chance ? 1 : 0;
        state = bit ? chance * high + low : (256 - chance) * high + low - chance;
        chances[context] += bit ? (264 - chance) >> 4 : -((chance + 8) >> 4);
        return bit;
    }

    /** @param {number} context */
    function readNumber(context) {
        let number = 0, place = 0;
        for (; readBit(context + 2 * place); place++)
            number |= readBit(context + 2 * place + 1) << place;
        return number | (1 << place);
    }

    /** @type {number[]} */
    const out = [];
    for (let distance = 0, afterMatch = 0; ; ) {
        const isMatch = readBit(IS_MATCH);
        if (isMatch) {
            if (afterMatch || readBit(NEW_OFFSET)) distance = readNumber(OFFSET) - 1;
            if (distance === 0) return out;
            for (let left = readNumber(LENGTH); left > 0; left--)
                out.push(out[out.length - distance]);
        } else {
            let known = 1;
            while (known < 256) known = 2 * known + readBit(known);
            out.push(known - 256);
        }
        afterMatch = isMatch;
    }
}

module.exports = { unpack };

// What the tests of the packed page share: a production whose picture and sound both tell the time,
// and ways to watch and listen to it from outside.
"use strict";
const assert = require("assert");
const fs = require("fs");
const os = require("os");
const path = require("path");
const { openPage, orrery } = require("./browser");
const { readPng } = require("./pictures");

/** @typedef {import("./browser").Page} Page */
/** @typedef {import("./browser").Test} Test */

const TITLE = "</script><b>$& {{title}} \"é'";
const HEADING = "A </script> dial";
const SECONDS = 40;

// Red grows with the time, and green says which row it is. The song's left side is the time too.
const CLOCK = {
    "demo.timeline": `title = ${TITLE}\nmusic = song.c\nposter = third+5\n` +
        "dial 20\ndial 20 label=second row=1\ndial 40 label=third row=2\n",
    "scenes/dial.frag": "uniform float row = 0.0; // [0, 2] Which\n" +
        "void mainImage(out vec4 o, in vec2 p) {\n" +
        `    o = vec4((10.0 * row + iTime) / ${SECONDS}.0, row / 2.0, 0.0, 1.0);\n}\n`,
    "scenes/dial.md": `# ${HEADING}\n\n![](#cover:1) [Set](#set:row=1) \`dial.frag\`\n`,
    "song.c": "#include <orrery/song.h>\nvec2s song_sample(int64_t frame) {\n" +
        `    return VEC2((float)frame / (${SECONDS} * MUSIC_RATE), 0.5f);\n}\n`,
};

let packed = "";

/** Packs that production, once for all of a file's tests. */
function clockPage() {
    if (packed) return packed;
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "orrery-web-clock-"));
    process.on("exit", () => fs.rmSync(folder, { recursive: true }));
    fs.mkdirSync(path.join(folder, "scenes"));
    for (const [name, text] of Object.entries(CLOCK))
        fs.writeFileSync(path.join(folder, name), text);
    orrery("pack", folder, "--native", "--target", "web", "-o", path.join(folder, "clock.html"));
    return (packed = path.join(folder, "clock.html"));
}

// Runs before the page does. It puts an analyser for each side in the way of the speakers, and
// leaves the Orrery at `o`.
const EAVESDROP = `if (self.AudioContext) {
    const connect = AudioNode.prototype.connect;
    AudioBufferSourceNode.prototype.connect = function (speakers) {
        if (!self.ears) {
            self.tap = new ChannelSplitterNode(this.context);
            self.ears = [0, 1].map((side) => tap.connect(new AnalyserNode(this.context), side));
        }
        connect.call(this, tap);
        return connect.call(this, speakers);
    };
    addEventListener("load", () => orrery.then((opened) => (self.o = opened), () => {}));
}`;

/**
 * Opens a page, and waits until it is ready or has given up.
 * @param {Test} t @param {import("./browser").PageOptions} options
 */
async function openPlayer(t, options = {}, file = clockPage()) {
    const before = `${EAVESDROP}\n${options.before || ""}`;
    const page = await openPage(t, file, { ...options, before });
    await page.waitFor("!!self.o || document.body.dataset.state === 'fault'");
    return page;
}

/** @param {Page} page @param {string} state */
const reach = (page, state) => page.waitFor(`document.body.dataset.state === "${state}"`);

/** @param {Page} page */
async function begin(page) {
    await page.click("#begin");
    await reach(page, "show");
}

/** @param {Page} page @param {string} id */
const text = (page, id) => page.evaluate(`document.getElementById("${id}").textContent`);

/** @param {Page} page @param {string} id */
const boxOf = (page, id) =>
    page.evaluate(`document.getElementById("${id}").getBoundingClientRect().toJSON()`);

/**
 * Waits until an element has wholly faded in, or out.
 * @param {Page} page @param {string} id @param {boolean} shown
 */
const fade = (page, id, shown) =>
    page.waitFor(`getComputedStyle(document.getElementById("${id}")).opacity === "${+shown}"`);

/**
 * Waits until a screenshot shows the clock's picture of this instant.
 * @param {Test} t @param {Page} page @param {number} seconds
 */
async function see(t, page, seconds) {
    const wanted = [255 * seconds / SECONDS, 255 * Math.min(Math.floor(seconds / 10), 2) / 2];
    const box = await boxOf(page, "stage");
    for (let tries = 0; ; tries++) {
        await page.screenshot(t.path("seen.png"));
        const { width, data } = readPng(t.path("seen.png"));
        const at = 4 * (width * Math.round(box.y + box.height / 8) + width / 2);
        // A step for rounding, and another for where a pointer falls.
        if (wanted.every((level, i) => Math.abs(data[at + i] - level) <= 2)) return;
        assert(tries < 60, `at ${seconds} s it shows ${data.slice(at, at + 2)}, not ${wanted}`);
    }
}

/**
 * The samples that are on their way out, oldest first, and the clock as it will be when the last is
 * heard.
 * @param {Page} page
 * @returns {Promise<{left: number[], right: number[], clock: number}>}
 */
const listen = (page) => page.evaluate(`(() => {
    const [left, right] = ears.map((ear) => {
        const samples = new Float32Array(ear.fftSize);
        ear.getFloatTimeDomainData(samples);
        return [...samples];
    });
    const { baseLatency, outputLatency } = tap.context;
    return { left, right, clock: o.seconds + baseLatency + outputLatency };
})()`);

/** @param {number} found @param {number} wanted @param {number} tolerance */
function near(found, wanted, tolerance) {
    assert(Math.abs(found - wanted) <= tolerance, `${found} is not ${wanted} ± ${tolerance}`);
}

module.exports = { TITLE, HEADING, SECONDS, clockPage, openPlayer, reach, begin, text, boxOf, fade,
    see, listen, near };

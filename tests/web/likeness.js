// Holds what a page draws against the tool's capture of the same instant.
"use strict";
const assert = require("assert");
const fs = require("fs");
const path = require("path");
const { openPage, orrery } = require("./browser");
const { readPng, ssim } = require("./pictures");
const { LEAST_LIMITS } = require("./strictness");

// Another driver's rounding leaves about 0.99, and a small object that is missing about 0.96.
const LEAST_SSIM = 0.98;

/** @typedef {import("./browser").Test} Test */

/**
 * Runs in the page.
 * @param {object} request
 */
async function captureAsPng(request) {
    const image = await (await /** @type {any} */ (window).orrery).capture(request);
    const canvas = Object.assign(document.createElement("canvas"),
        { width: image.width, height: image.height });
    /** @type {any} */ (canvas.getContext("2d")).putImageData(image, 0, 0);
    return canvas.toDataURL().split(",")[1];
}

class Packed {
    /** @param {Test} t @param {string} production */
    constructor(t, production) {
        this.t = t;
        this.production = production;
        /** @type {Map<string, string>} What the tool was asked, for each file that it drew. */
        this.captured = new Map();
        this.file = t.path(`${path.basename(production)}.html`);
        orrery("pack", production, "--native", "--target", "web", "-o", this.file);
        /** @type {{name: string, start: number, duration: number}[]} */
        this.scenes = JSON.parse(orrery("list", production, "--native", "--json")).scenes;
    }

    /** @param {string} before One of strictness.js's scripts. @param {object} [window] Its size. */
    open(before = LEAST_LIMITS, window) {
        return openPage(this.t, this.file, { before, ...window });
    }

    /**
     * Draws an instant both ways, as NAME.web.png and NAME.tool.png, and gives their SSIM. The tool
     * draws it only once, however many pages are held to it.
     * @param {import("./browser").Page} page @param {string} name @param {number} seconds
     */
    async compare(page, name, seconds, { width = 480, height = 270, quality = "high" } = {}) {
        const web = this.t.path(`${name}.web.png`), tool = this.t.path(`${name}.tool.png`);
        const png = await page.evaluate(captureAsPng, { seconds, width, height, quality });
        fs.writeFileSync(web, Buffer.from(png, "base64"));
        const request = ["--capture", tool, "--time", String(seconds),
            "--size", `${width}x${height}`, "--quality", quality];
        if (this.captured.get(tool) !== `${request}`)
            orrery(this.production, "--native", ...request);
        this.captured.set(tool, `${request}`);
        return ssim(readPng(web), readPng(tool));
    }

    /**
     * The middle of each scene must be within LEAST_SSIM of the tool's.
     * @param {import("./browser").Page} page
     * @param {{width?: number, height?: number, quality?: string}} [setting]
     */
    async checkScenes(page, setting, scenes = this.scenes) {
        const unlike = [];
        for (const { name, start, duration } of scenes) {
            const likeness = await this.compare(page, name, start + duration / 2, setting);
            console.log(`    ${name.padEnd(14)}${likeness.toFixed(4)}`);
            if (!(likeness >= LEAST_SSIM)) unlike.push(name);
        }
        assert(scenes.length && !unlike.length, `unlike the tool's: ${unlike.join(", ")}`);
    }
}

module.exports = { Packed };

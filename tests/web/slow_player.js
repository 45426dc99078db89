// The packed page: its links, its sound, phones, slow machines and failing ones.
"use strict";
const assert = require("assert");
const fs = require("fs");
const http = require("http");
const { test, sleep } = require("./browser");
const { SECONDS, clockPage, openPlayer, reach, begin, text, boxOf, fade, see, listen } =
    require("./player");

/** @typedef {import("./browser").Page} Page */

/**
 * Waits until the song is heard within two frames of the clock, and has stayed so for a while. The
 * sound card takes samples in bursts, so one look can be out by a burst.
 * @param {Page} page
 */
async function hearInSync(page) {
    const errors = [];
    for (let inSync = 0; inSync < 5; await sleep(40)) {
        const { left, right, clock } = await listen(page);
        const error = SECONDS * left[left.length - 1] - clock;
        const unbroken = right.every((sample) => Math.abs(sample - 0.5) < 0.001);
        inSync = unbroken && Math.abs(error) < 1 / 30 ? inSync + 1 : 0;
        assert(errors.push(error.toFixed(3)) < 50, `the sound is ahead by ${errors}`);
    }
}

/** @param {Page} page */
async function hearNothing(page) {
    for (let tries = 0; (await listen(page)).right.some(Boolean); await sleep(40))
        assert(tries++ < 25, "it is still heard");
}

test("the sound keeps to the clock through seeks, pauses, mutes and a hidden tab", async (t) => {
    const page = await openPlayer(t, { width: 320, height: 180 });
    await begin(page);
    await hearInSync(page);
    for (const key of ["ArrowDown", "ArrowLeft"]) {
        await page.press(key);
        await hearInSync(page);
    }
    for (const key of [" ", "m"]) {
        await page.press(key);
        await hearNothing(page);
        assert.equal(await page.evaluate("o.paused"), key === " ");
        await page.press(key);
        await hearInSync(page);
    }

    // Longer than all the sound that is queued.
    await page.evaluate("for (const end = Date.now() + 900; Date.now() < end; );");
    await hearInSync(page);

    const { browser, target } = page;
    await browser.send("Target.createTarget", { url: "about:blank" });
    await page.waitFor("document.hidden");
    await sleep(1500);
    await hearInSync(page);
    await browser.send("Target.activateTarget", { targetId: target });
    await page.waitFor("!document.hidden");
    await hearInSync(page);
    await page.press(" ");
    await see(t, page, await page.evaluate("o.seconds"));

    await page.evaluate("o.seek(39.5); o.play()");
    await browser.send("Target.createTarget", { url: "about:blank" });
    await reach(page, "cover");
    await hearNothing(page);
});

test("a link takes any time that the tool does, from a disk or a static host", async (t) => {
    const page = await openPlayer(t, { hash: "#t=second+4b" });
    assert.match(await text(page, "caption"), /^From 0:12 of 0:40/);
    await page.evaluate("location.hash = 't=thrid'");
    await page.waitFor("document.getElementById('notice').textContent");
    assert.match(await text(page, "notice"), /did you mean "third"/);
    await page.evaluate("location.hash = 't=%'");
    await page.evaluate("location.hash = 't=0:31.5'");
    await page.waitFor("o.seconds === 31.5");

    /** @type {string[]} */
    const requests = [];
    const host = http.createServer((/** @type {any} */ request, /** @type {any} */ reply) => {
        requests.push(request.url);
        reply.setHeader("Content-Type", "text/html").end(fs.readFileSync(clockPage()));
    }).unref();
    await new Promise((done) => host.listen(0, "127.0.0.1", done));
    const url = `http://127.0.0.1:${host.address().port}/demo.html`;
    await page.send("Page.navigate", { url: `${url}#t=22` });
    await page.waitFor("location.port && self.o && o.seconds === 22");
    await page.press("Tab");
    await page.press("Enter");
    await reach(page, "show");
    await hearInSync(page);
    await page.evaluate("o.pause(); o.seek(7.25)");
    await see(t, page, 7.25);
    await page.click("#link");
    await page.waitFor("document.getElementById('notice').textContent.endsWith('to 0:07')");
    assert.equal(await page.evaluate("location.href"), `${url}#t=7.25`);
    assert.deepEqual(requests, ["/demo.html"]);
    assert.deepEqual(page.errors.splice(0), [`it asked the network for ${url}`]);

    await page.click("#mute");
    assert.equal(await page.evaluate("o.muted && document.getElementById('mute').ariaLabel"),
        "Unmute");
    await page.click("#fullscreen");
    await page.waitFor("!!document.fullscreenElement");
    await page.press("f");
    await page.waitFor("!document.fullscreenElement");
});

test("it fits a phone either way up, and works by touch", async (t) => {
    const page = await openPlayer(t, { width: 320, height: 640, phone: true });
    const misfits = (/** @type {string} */ selector) => page.evaluate((/** @type {string} */ all) =>
        [...document.querySelectorAll(all)].filter((element) => {
            const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
            const tooSmall = element.tagName !== "H1" && Math.min(width, height) < 44;
            return tooSmall || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        }).map((element) => element.outerHTML), selector);
    assert.deepEqual(await misfits("#stage, #begin, h1"), []);
    await begin(page);
    await fade(page, "controls", true);
    assert.deepEqual(await misfits("#stage, #scrubber, #controls button"), []);

    const box = await boxOf(page, "scrubber");
    const touch = (/** @type {string} */ type, /** @type {number[]} */ ...fractions) =>
        page.send("Input.dispatchTouchEvent", { type, touchPoints: fractions.map((across) =>
            ({ x: box.x + across * box.width, y: box.y + box.height / 2 })) });
    await touch("touchStart", 0.1);
    await touch("touchMove", 0.4);
    await see(t, page, 16);
    await touch("touchEnd");
    await page.waitFor("o.seconds > 16.3");

    await page.send("Emulation.setDeviceMetricsOverride",
        { width: 640, height: 320, mobile: true, deviceScaleFactor: 1 });
    await fade(page, "controls", false);
    assert.deepEqual(await misfits("#stage, #scrubber, #controls button"), []);
    await page.click("#pause"); // Unseen, it only calls the controls back.
    await page.waitFor("!document.body.classList.contains('still')");
    assert.equal(await page.evaluate("o.paused"), false);
    await page.click("#pause");
    await page.waitFor("o.paused");
});

test("the page answers, and its bar moves, while a driver and the song take their time",
    async (t) => {
        // Whichever thread first links a program, or first hands over samples, stalls.
        const before = `for (const [owner, name] of [[WebGL2RenderingContext, "linkProgram"],
                                                     [Int16Array, "slice"]]) {
            const plain = owner.prototype[name];
            owner.prototype[name] = function (...given) {
                owner.prototype[name] = plain;
                for (const end = Date.now() + 3000; Date.now() < end; );
                return plain.apply(this, given);
            };
        }`;
        const page = await openPlayer(t, { before });
        await page.evaluate(`self.ticks = []; self.bar = new Set();
            setInterval(() => ticks.push(Date.now()), 20);
            const loading = document.getElementById("loading");
            new MutationObserver(() => bar.add(+loading.ariaValueNow))
                .observe(loading, { attributes: true });`);
        await page.click("#begin");
        await reach(page, "loading");
        await reach(page, "show");
        /** @type {number[]} */
        const ticks = await page.evaluate("ticks");
        assert(ticks[ticks.length - 1] - ticks[0] > 2900, "nothing stalled");
        const longest = Math.max(...ticks.slice(1).map((tick, i) => tick - ticks[i]));
        assert(longest < 1500, `the page stood still for ${longest} ms`);
        assert.deepEqual(await page.evaluate("[...bar]"), [0, 33, 67, 100]);
    });

test("nothing is asked of a program that is still compiling", async (t) => {
    const before = `const webgl = WebGL2RenderingContext.prototype;
        const { getExtension, getProgramParameter } = webgl, COMPLETION_STATUS_KHR = 0x91b1;
        webgl.getExtension = function (name) {
            if (/parallel/.test(name)) return { COMPLETION_STATUS_KHR };
            return getExtension.call(this, name);
        };
        webgl.getProgramParameter = function (program, what) {
            if (what === COMPLETION_STATUS_KHR) return (program.polls = -~program.polls) > 3;
            if (!(program.polls > 3)) console.error("it would have blocked");
            return getProgramParameter.call(this, program, what);
        };`;
    await begin(await openPlayer(t, { before }));
});

test("the picture shrinks on a slow GPU, is sharp at rest, and grows on a fast one", async (t) => {
    // The worker's clock moves only when it waits for the GPU, by a cost for each pixel.
    const before = `if (!self.document) {
        let now = 0;
        self.msPerPixel = 0;
        performance.now = () => now;
        const read = WebGL2RenderingContext.prototype.readPixels;
        WebGL2RenderingContext.prototype.readPixels = function (...given) {
            now += 0.01 + msPerPixel * this.canvas.width * this.canvas.height;
            read.apply(this, given);
        };
    }`;
    const page = await openPlayer(t, { before });
    const [drawing] = page.workers;
    await page.evaluate(`o.addEventListener("frame", ({ detail }) => (self.rows = detail.height));
        o.loop(20, 39); o.seek(20)`);
    await begin(page);
    await page.waitFor("rows === 360");
    await page.evaluateIn(drawing, "msPerPixel = 25 / (320 * 180)");
    await page.waitFor("rows === 180"); // The largest rung that leaves headroom at 30 a second.
    await page.press(" ");
    await page.waitFor("rows === 360");
    await page.evaluate("rows = 0");
    await page.press(" ");
    await page.waitFor("rows === 180");
    await page.evaluateIn(drawing, "msPerPixel = 0");
    await page.waitFor("rows === 360");
});

test("a browser that lacks something says what", async (t) => {
    /** @type {[string, RegExp][]} */
    const lacks = [
        ["OffscreenCanvas.prototype.getContext = () => null", /needs WebGL2/],
        ["WebGL2RenderingContext.prototype.getExtension = () => null", /EXT_color_buffer_float/],
        ["delete self.OffscreenCanvas", /too old/],
    ];
    for (const [before, message] of lacks) {
        const page = await openPlayer(t, { before });
        assert.match(await page.evaluate("document.getElementById('cover').innerText"), message);
        assert.equal(await page.evaluate("document.getElementById('begin').offsetWidth"), 0);
        await page.close();
    }
});

test("a lost context comes back where it was, until it has gone too often", async (t) => {
    const before = `const get = OffscreenCanvas.prototype.getContext;
        OffscreenCanvas.prototype.getContext = function (...given) {
            const context = get.apply(this, given);
            self.loser = context.getExtension("WEBGL_lose_context");
            return context;
        };`;
    const page = await openPlayer(t, { before });
    const lose = async (/** @type {string} */ state) => {
        const canvas = "document.querySelector('canvas')";
        await page.evaluate(`self.lost = ${canvas}, 0`);
        for (const worker of page.workers) // One that makes the song may end meanwhile.
            page.evaluateIn(worker, "self.loser?.loseContext()").catch(() => {});
        if (state !== "fault") await page.waitFor(`lost !== ${canvas}`);
        await reach(page, state);
    };
    await lose("cover");
    await begin(page);
    await page.evaluate("o.pause(); o.seek(15)");
    await lose("show");
    await see(t, page, 15);
    await page.press(" ");
    await lose("show");
    await hearInSync(page);
    await lose("fault");
    assert.match(await text(page, "fault"), /keeps giving up/);
    assert.deepEqual(page.errors.splice(0).filter((error) => !/CONTEXT_LOST/.test(error)), []);
});

// Drives headless Chromium over its DevTools pipe, with nothing but Node. A test file reads:
//
//     const { test, orrery, openPage } = require("./browser");
//     test("the page plays", async (t) => {
//         orrery("pack", "wasteland", "--target", "web", "-o", t.path("demo.html"));
//         const page = await openPage(t, t.path("demo.html"), { width: 390, height: 844 });
//         await page.click("#play");
//         await page.waitFor(() => document.title !== "");
//     });
//
// Tests run in turn, and words on the command line choose among them. Each has a folder of its own,
// which is kept if it fails. It also fails if a page or worker logs an error or a warning, or asks
// the network for anything. ORRERY names the program, and CHROMIUM the browser.
"use strict";
const { spawn, spawnSync } = require("child_process");
const fs = require("fs");
const os = require("os");
const path = require("path");
const { pathToFileURL } = require("url");

const PATIENCE_MS = 300000; // For any one answer: software shaders compile slowly.

const FLAGS = [
    "--headless", "--remote-debugging-pipe", "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader", "--disable-gpu-watchdog", "--mute-audio", "--no-first-run",
    "--disable-quic", "--disable-background-networking", "--disable-component-update",
    "--disable-sync", ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
];

// Chromium says this of any readPixels, which captures and the timing of frames both need.
const HARMLESS = /GPU stall due to ReadPixels/;

/** @param {number} ms */
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

/**
 * Runs the tool, and gives its status and output.
 * @param {string[]} words
 */
function tryOrrery(...words) {
    const program = process.env.ORRERY || path.join(__dirname, "../../build/orrery");
    const run = spawnSync(program, words, { encoding: "utf8", maxBuffer: 1 << 28 });
    if (run.error) throw run.error;
    return run;
}

/**
 * Runs the tool, which must succeed, and gives what it printed.
 * @param {string[]} words
 */
function orrery(...words) {
    const run = tryOrrery(...words);
    if (run.status !== 0) throw new Error(`orrery ${words.join(" ")}:\n${run.stderr}`);
    return run.stdout;
}

class Browser {
    constructor() {
        this.profile = fs.mkdtempSync(path.join(os.tmpdir(), "orrery-chromium-"));
        this.child = spawn(process.env.CHROMIUM || "chromium",
            [...FLAGS, `--user-data-dir=${this.profile}`],
            { stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"] });
        this.sent = 0;
        /** @type {Map<number, (reply: any) => void>} */
        this.waiting = new Map();
        /** @type {Map<string, Page>} By session: a page's own, and its workers'. */
        this.pages = new Map();

        let lastWords = "";
        this.child.stderr.setEncoding("utf8").on("data", (/** @type {string} */ text) =>
            (lastWords = (lastWords + text).slice(-2000)));
        /** @type {Promise<object>} The answer to whatever is still asked, once it has ended. */
        this.ended = new Promise((done) => this.child.on("close", done).on("error", done)).then(
            (why) => ({ error: { message: `Chromium ended (${why}): ${lastWords}` } }));

        let unread = "";
        this.child.stdio[3].on("error", () => {}); // `ended` reports it.
        this.child.stdio[4].setEncoding("utf8").on("data", (/** @type {string} */ text) => {
            const messages = text.split("\0");
            messages[0] = unread + messages[0];
            unread = messages.pop() || "";
            for (const message of messages) this.receive(JSON.parse(message));
        });
    }

    /** @param {any} message */
    receive(message) {
        const answer = this.waiting.get(message.id), page = this.pages.get(message.sessionId);
        if (answer) answer(message);
        else if (page) page.hear(message.method, message.params);
    }

    /**
     * @param {string} method @param {object} [params] @param {string} [sessionId]
     * @returns {Promise<any>}
     */
    send(method, params, sessionId) {
        const id = ++this.sent;
        this.child.stdio[3].write(JSON.stringify({ id, method, params, sessionId }) + "\0");
        return new Promise((resolve, reject) => {
            const answer = (/** @type {any} */ reply) => {
                clearTimeout(timer);
                this.waiting.delete(id);
                if (reply.error) reject(new Error(`${method}: ${reply.error.message}`));
                else resolve(reply.result);
            };
            const timer = setTimeout(answer, PATIENCE_MS, { error: { message: "no answer" } });
            this.waiting.set(id, answer);
            this.ended.then(answer);
        });
    }

    async close() {
        const timer = setTimeout(() => this.child.kill("SIGKILL"), 5000);
        this.send("Browser.close").catch(() => {});
        await this.ended;
        clearTimeout(timer);
        fs.rmSync(this.profile, { recursive: true, force: true, maxRetries: 10 });
    }
}

/**
 * @typedef {object} PageOptions
 * @property {number} [width] In CSS pixels.
 * @property {number} [height]
 * @property {boolean} [phone] A touch screen, which obeys the viewport tag.
 * @property {string} [hash] Such as "#t=20".
 * @property {string} [before] A script that runs first, in the page and in each of its workers.
 */

class Page {
    /** @param {Browser} browser @param {string} target @param {PageOptions} options */
    constructor(browser, target, options) {
        this.browser = browser;
        this.target = target;
        this.options = options;
        this.session = "";
        /** @type {string[]} The sessions of its workers, oldest first. */
        this.workers = [];
        /** @type {string[]} Errors and warnings so far. A test that expects some empties it. */
        this.errors = [];
        this.loaded = () => {};
    }

    /**
     * Any command of the DevTools protocol.
     * @param {string} method @param {object} [params]
     */
    send(method, params) {
        return this.browser.send(method, params, this.session);
    }

    /** @param {string} session The page's own, or a worker's. */
    listen(session) {
        this.browser.pages.set(session, this);
        return Promise.all(["Runtime", "Log", "Network"].map((domain) =>
            this.browser.send(`${domain}.enable`, {}, session)));
    }

    /** @param {string} session */
    async adoptWorker(session) {
        this.workers.push(session);
        const expression = this.options.before || "";
        await Promise.allSettled([
            this.listen(session),
            this.browser.send("Runtime.evaluate", { expression }, session),
            this.browser.send("Runtime.runIfWaitingForDebugger", {}, session),
        ]);
    }

    /** @param {string} event @param {any} news */
    hear(event, news) {
        const complain = (/** @type {string} */ level, /** @type {string} */ text) => {
            if (/error|warning|assert/.test(level) && !HARMLESS.test(text)) this.errors.push(text);
            else if (process.env.VERBOSE) console.log(`  page: ${text}`);
        };
        if (event === "Page.loadEventFired") this.loaded();
        if (event === "Target.attachedToTarget") this.adoptWorker(news.sessionId);
        if (event === "Target.detachedFromTarget")
            this.workers = this.workers.filter((session) => session !== news.sessionId);
        if (event === "Log.entryAdded") complain(news.entry.level, news.entry.text);
        if (event === "Runtime.exceptionThrown") complain("error", thrown(news.exceptionDetails));
        if (event === "Runtime.consoleAPICalled")
            complain(news.type, news.args.map(
                (/** @type {any} */ value) => value.description || value.value).join(" "));
        if (event === "Network.requestWillBeSent" && !/^(file|blob|data):/.test(news.request.url))
            complain("error", `it asked the network for ${news.request.url}`);
    }

    /**
     * Loads a file, and waits for its load event.
     * @param {string} file @param {string} hash
     */
    async go(file, hash = "") {
        const loaded = new Promise((done) => (this.loaded = () => done(null)));
        const visit = await this.send("Page.navigate", { url: pathToFileURL(file).href + hash });
        if (visit.errorText) throw new Error(`${file}: ${visit.errorText}`);
        if (visit.loaderId) await loaded; // A new hash alone loads nothing.
    }

    /**
     * Calls a function, or evaluates a text, in the page. Arguments and result travel as JSON.
     * @param {Function | string} code @param {any[]} values
     */
    evaluate(code, ...values) {
        return this.evaluateIn(this.session, code, ...values);
    }

    /**
     * The same in one of `workers`.
     * @param {string} session @param {Function | string} code @param {any[]} values
     */
    async evaluateIn(session, code, ...values) {
        const expression =
            typeof code === "string" ? code : `(${code})(...${JSON.stringify(values)})`;
        const reply = await this.browser.send("Runtime.evaluate",
            { expression, awaitPromise: true, returnByValue: true }, session);
        if (reply.exceptionDetails)
            throw new Error([thrown(reply.exceptionDetails), ...this.errors].join("\n"));
        return reply.result.value;
    }

    /**
     * Evaluates until the result is true.
     * @param {Function | string} code @param {any[]} values
     */
    async waitFor(code, ...values) {
        for (const start = Date.now(); Date.now() - start < PATIENCE_MS / 2; await sleep(100)) {
            const result = await this.evaluate(code, ...values);
            if (result) return result;
        }
        throw new Error([`this never came true: ${code}`, ...this.errors].join("\n"));
    }

    /**
     * A real click, or on a phone a tap, at a fraction of an element's width.
     * @param {string} selector
     */
    async click(selector, across = 0.5) {
        const box = await this.evaluate((/** @type {string} */ wanted) => {
            const element = document.querySelector(wanted);
            if (!element) throw new Error(`nothing matches ${wanted}`);
            element.scrollIntoView({ block: "nearest" });
            return element.getBoundingClientRect().toJSON();
        }, selector);
        const at = { x: box.x + across * box.width, y: box.y + box.height / 2 };
        if (this.options.phone) {
            await this.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [at] });
            await this.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
            return;
        }
        await this.send("Input.dispatchMouseEvent", { type: "mouseMoved", ...at });
        for (const type of ["mousePressed", "mouseReleased"])
            await this.send("Input.dispatchMouseEvent",
                { type, ...at, button: "left", clickCount: 1 });
    }

    /**
     * A real key press.
     * @param {string} key As KeyboardEvent.key has it: "m", " ", "Home".
     */
    async press(key) {
        /** @type {Record<string, number>} */
        const codes = { Tab: 9, Enter: 13, Escape: 27, End: 35, Home: 36,
            ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 };
        const windowsVirtualKeyCode = codes[key] || key.toUpperCase().charCodeAt(0);
        const text = key === "Enter" ? "\r" : key.length === 1 ? key : undefined;
        for (const type of ["keyDown", "keyUp"])
            await this.send("Input.dispatchKeyEvent", { type, key, text, windowsVirtualKeyCode });
    }

    /**
     * Saves what is on show as a PNG, or with `whole` all of the page.
     * @param {string} file
     */
    async screenshot(file, whole = false) {
        const size = whole && (await this.send("Page.getLayoutMetrics")).cssContentSize;
        const shot = await this.send("Page.captureScreenshot",
            whole ? { captureBeyondViewport: true, clip: { ...size, scale: 1 } } : {});
        fs.writeFileSync(file, Buffer.from(shot.data, "base64"));
    }

    /** A test's pages are closed when it ends. This does it sooner. */
    async close() {
        if (this.target) await this.browser.send("Target.closeTarget", { targetId: this.target });
        this.target = "";
    }
}

/** @param {any} details */
function thrown(details) {
    return (details.exception && details.exception.description) || details.text;
}

class Test {
    constructor() {
        this.folder = fs.mkdtempSync(path.join(os.tmpdir(), "orrery-web-test-"));
        /** @type {Browser | null} */
        this.browser = null;
        /** @type {Page[]} */
        this.pages = [];
    }

    /**
     * A path in the test's folder.
     * @param {string} name
     */
    path(name) {
        return path.join(this.folder, name);
    }

    /**
     * Makes the folders on the way, and gives the path.
     * @param {string} name @param {any} data
     */
    write(name, data) {
        fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
        fs.writeFileSync(this.path(name), data);
        return this.path(name);
    }
}

/**
 * Opens an HTML file from disk.
 * @param {Test} t @param {string} file @param {PageOptions} options
 */
async function openPage(t, file, options = {}) {
    const browser = t.browser = t.browser || new Browser();
    const { targetId } = await browser.send("Target.createTarget", { url: "about:blank" });
    const page = new Page(browser, targetId, options);
    t.pages.push(page);
    page.session =
        (await browser.send("Target.attachToTarget", { targetId, flatten: true })).sessionId;
    const { width = 640, height = 360, phone = false, before = "" } = options;
    await page.listen(page.session);
    await page.send("Page.enable");
    await page.send("Page.addScriptToEvaluateOnNewDocument", { source: before });
    await page.send("Target.setAutoAttach",
        { autoAttach: true, waitForDebuggerOnStart: true, flatten: true });
    await page.send("Emulation.setDeviceMetricsOverride",
        { width, height, mobile: phone, deviceScaleFactor: 1 });
    await page.send("Emulation.setTouchEmulationEnabled", { enabled: phone });
    await page.go(file, options.hash);
    return page;
}

/** @param {string} name @param {(t: Test) => Promise<void>} body */
async function run(name, body) {
    const t = new Test(), start = Date.now();
    /** @type {string[]} */
    const faults = [];
    await body(t).catch((fault) => faults.push(fault.stack || fault));
    if (t.browser) await t.browser.close();
    for (const page of t.pages) faults.push(...page.errors.map((text) => `console: ${text}`));
    const seconds = ((Date.now() - start) / 1000).toFixed(1);
    console.log(`${faults.length ? "FAILED" : "ok"}: ${name} (${seconds} s)`);
    if (!faults.length) return fs.rmSync(t.folder, { recursive: true, force: true });
    console.log(`${[...new Set(faults)].join("\n")}\nIts files are in ${t.folder}`);
    process.exitCode = 1;
}

let queue = Promise.resolve();

/** @param {string} name @param {(t: Test) => Promise<void>} body */
function test(name, body) {
    /** @type {string[]} */
    const words = process.argv.slice(2);
    if (!words.length || words.some((word) => name.includes(word)))
        queue = queue.then(() => run(name, body));
}

module.exports = { test, openPage, orrery, tryOrrery, sleep, Page, Test };

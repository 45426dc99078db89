// Every scene of every production draws in WebGL2 as it does in the tool, within the least limits.
"use strict";
const assert = require("assert");
const fs = require("fs");
const path = require("path");
const { test } = require("./browser");
const { Packed } = require("./likeness");

for (const name of fs.readdirSync(path.join(__dirname, "../../productions"))) {
    if (process.env.ONLY && process.env.ONLY !== name) continue;
    test(`each scene of ${name} looks as in the tool`, async (t) => {
        const packed = new Packed(t, name);
        assert(fs.statSync(packed.file).size < 1e6, "its page is over a megabyte");
        await packed.checkScenes(await packed.open());
    });
}

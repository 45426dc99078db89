// Scripts for openPage's `before`. SwiftShader has high limits and most extensions, so these hold a
// page to what the specification promises, and report each breach as a console error.
"use strict";

/** The least limits of OpenGL ES 3.0, full precision, and no waiting for answers. */
function holdToLimits() {
    const MOST = { textures: 16, uniformVectors: 224, varyingVectors: 15, volumeSide: 256 };
    /** @type {any} */
    const webgl = WebGL2RenderingContext.prototype;

    /** @param {string} name @param {(gl: any, ...given: any[]) => void} inspect */
    function after(name, inspect) {
        const original = webgl[name];
        webgl[name] = function (/** @type {any[]} */ ...given) {
            const result = original.apply(this, given);
            inspect(this, ...given);
            return result;
        };
    }

    /** @param {keyof MOST} limit @param {number} count @param {string} where */
    function within(limit, count, where) {
        if (count > MOST[limit]) console.error(`${count} ${limit} is too many, in ${where}`);
    }

    /**
     * Its outputs as vectors, if single numbers are packed perfectly.
     * @param {string} source
     */
    function varyingVectors(source) {
        const output = /(?:^|[;}\n])\s*(?:flat )?out (?:highp )?(\w+) ([^;()]+);/g;
        let numbers = 0;
        for (const [, type, names] of source.matchAll(output)) {
            const size = Number(type.slice(-1)) || 1;
            for (const name of names.split(","))
                numbers += (type.startsWith("mat") ? 4 * size : size) *
                    Number((/\[(\d+)\]/.exec(name) || [0, 1])[1]);
        }
        return Math.ceil(numbers / 4);
    }

    const seen = new WeakSet();
    after("useProgram", (gl, program) => {
        if (!program || seen.has(program)) return;
        seen.add(program);
        const samplers = [gl.SAMPLER_2D, gl.SAMPLER_3D, gl.SAMPLER_CUBE, gl.SAMPLER_2D_SHADOW];
        const rows = { [gl.FLOAT_MAT3]: 3, [gl.FLOAT_MAT4]: 4 }, names = [];
        let textures = 0, vectors = 0;
        for (let i = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); i--;) {
            const { name, type, size } = gl.getActiveUniform(program, i);
            if (samplers.includes(type)) textures += size;
            else vectors += size * (rows[type] || 1);
            names.push(name);
        }
        within("textures", textures, `the program of ${names}`);
        within("uniformVectors", vectors, `the program of ${names}`);
    });
    after("shaderSource", (gl, shader, source) => {
        // A phone takes these at their word, and SwiftShader does not.
        for (const type of ["float", "int", "sampler2D", "samplerCube"])
            if (source.includes(`${type} `) && !source.includes(`highp ${type}`))
                console.error(`a shader's ${type} is not highp`);
        if (source.includes("gl_Position"))
            within("varyingVectors", varyingVectors(source), source.slice(-200));
    });
    after("texStorage3D", (gl, target, levels, format, ...sides) =>
        within("volumeSide", Math.max(...sides), `a volume of ${sides.join("x")}`));
    for (const name of ["getError", "checkFramebufferStatus"])
        after(name, () => console.error(`${name} stalls the page`));
}

/** As on many phones: 32-bit floats are not filtered or blended, nor any floats multisampled. */
function withholdOptions() {
    const WITHHELD = ["OES_texture_float_linear", "EXT_float_blend", "KHR_parallel_shader_compile"];
    /** @type {any} */
    const webgl = WebGL2RenderingContext.prototype;
    const { getExtension, getInternalformatParameter, renderbufferStorageMultisample } = webgl;
    webgl.getExtension = function (/** @type {string} */ name) {
        return WITHHELD.includes(name) ? null : getExtension.call(this, name);
    };
    webgl.getInternalformatParameter = function (/** @type {number[]} */ ...given) {
        return given[1] === this.RGBA16F ? new Int32Array(0)
            : getInternalformatParameter.apply(this, given);
    };
    webgl.renderbufferStorageMultisample = function (/** @type {number[]} */ ...given) {
        if (given[1] && given[2] === this.RGBA16F) console.error("floats are multisampled");
        renderbufferStorageMultisample.apply(this, given);
    };
    // Chromium turns EXT_float_blend on unasked.
    for (const name of ["drawArraysInstanced", "drawElementsInstanced"]) {
        const draw = webgl[name];
        webgl[name] = function (/** @type {number[]} */ ...given) {
            const ask = (/** @type {string} */ what) => this.getFramebufferAttachmentParameter(
                this.DRAW_FRAMEBUFFER, this.COLOR_ATTACHMENT0,
                this[`FRAMEBUFFER_ATTACHMENT_${what}`]);
            if (this.isEnabled(this.BLEND) && ask("OBJECT_NAME") && ask("RED_SIZE") === 32)
                console.error("32-bit floats are blended");
            draw.apply(this, given);
        };
    }
}

const LEAST_LIMITS = `(${holdToLimits})();`;
const NO_OPTIONS = `${LEAST_LIMITS}(${withholdOptions})();`;

module.exports = { LEAST_LIMITS, NO_OPTIONS };

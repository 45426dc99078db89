// One instance of the production's C, whose functions are in src/web/.
/* exported OrreryModule */
/* global orreryGlue */

class OrreryModule {
  /**
   * @param {WebAssembly.Module} code
   * @param {Uint8Array} data The packed production.
   * @returns {Promise<OrreryModule>}
   */
  static open(code, data) {
    return new Promise((resolve, reject) => {
      const runtime = /** @type {Emscripten} */ ({
        instantiateWasm(imports, receive) {
          WebAssembly.instantiate(code, imports).then(receive).catch(reject);
          return {};
        },
        onRuntimeInitialized: () => resolve(new OrreryModule(runtime, data)),
      });
      orreryGlue(runtime);
    });
  }

  /**
   * @param {Emscripten} runtime
   * @param {Uint8Array} data
   */
  constructor(runtime, data) {
    this.runtime = runtime;
    runtime.HEAPU8.set(data, runtime._web_data());
    this.show = runtime._web_open();
  }

  /** The module's memory, until the next call: it moves when it grows. */
  get memory() {
    return this.runtime.HEAPU8.buffer;
  }

  /**
   * Calls a function of the C, with the show as its first argument.
   * @param {string} name
   * @param {...Argument} rest
   * @returns {number}
   */
  call(name, ...rest) {
    const { runtime } = this;
    const words = rest.map((value) => (typeof value === 'string' ? this.lend(value) : +value));
    const result = runtime[`_${name}`](this.show, ...words);
    words.forEach((word, i) => typeof rest[i] === 'string' && runtime._free(word));
    return result;
  }

  /**
   * The same, for one that returns a string.
   * @param {string} name
   * @param {...Argument} rest
   */
  callForText(name, ...rest) {
    const start = this.call(name, ...rest);
    const bytes = this.runtime.HEAPU8;
    return start ? new TextDecoder().decode(bytes.subarray(start, bytes.indexOf(0, start))) : '';
  }

  /**
   * The same, for one that returns zero when it fails. That is thrown.
   * @param {string} name
   * @param {...Argument} rest
   */
  demand(name, ...rest) {
    const result = this.call(name, ...rest);
    if (!result) throw new Error(this.callForText('web_fault'));
    return result;
  }

  /** @param {string} text */
  lend(text) {
    const bytes = new TextEncoder().encode(`${text}\0`);
    const start = this.runtime._malloc(bytes.length);
    this.runtime.HEAPU8.set(bytes, start);
    return start;
  }
}

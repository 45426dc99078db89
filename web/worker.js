// The module on a thread of its own, where it may take as long as it likes.
/* exported OrreryWorker */
/* global OrreryModule, orreryGlue */

/** What runs in the worker. It travels there as text, so it can use only OrreryModule. */
function orreryServe() {
  /** @type {OrreryModule} */ let c;
  /** @type {OffscreenCanvas} */ let canvas;
  /** @type {WebGL2RenderingContext | null} */ let gl = null;

  /**
   * @param {number} seconds
   * @returns {Frame}
   */
  function present(seconds) {
    const width = c.call('web_frame_width');
    const height = c.call('web_frame_height');
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    const foresight = c.call('web_present');
    return { seconds, width, height, caughtUp: c.call('web_frame_caught_up'), foresight };
  }

  /** @type {Record<string, (...given: any[]) => unknown>} */
  const jobs = {
    /** @type {(code: WebAssembly.Module, data: Uint8Array) => Promise<void>} */
    async open(code, data) {
      c = await OrreryModule.open(code, data);
    },

    /** @type {(given: OffscreenCanvas) => 'webgl' | 'floats' | ''} What is missing. */
    stage(given) {
      canvas = given;
      canvas.addEventListener('webglcontextlost', () => postMessage({ id: 0, lost: true }));
      gl = canvas.getContext('webgl2', {
        alpha: false, antialias: false, depth: false, powerPreference: 'high-performance',
      });
      if (!gl) return 'webgl';
      if (!gl.getExtension('EXT_color_buffer_float')) return 'floats';
      const { GL } = c.runtime;
      GL.makeContextCurrent(
        GL.registerContext(gl, { majorVersion: 2, enableExtensionsByDefault: true }));
      c.demand('web_stage_open');
      return '';
    },

    /** @type {(row: number) => number} How far Emscripten's table of programs now reaches. */
    beginCompiling(row) {
      c.call('web_compile_ahead', row);
      return c.runtime.GL.programs.length;
    },

    /**
     * To ask about an unfinished program would hold up the process that also paints the page.
     * @type {(reach: number) => Promise<void>}
     */
    async awaitCompiling(reach) {
      const parallel = gl && gl.getExtension('KHR_parallel_shader_compile');
      for (const program of c.runtime.GL.programs.slice(0, reach)) {
        while (gl && parallel && program &&
          gl.getProgramParameter(program, parallel.COMPLETION_STATUS_KHR) === false) {
          await new Promise((resolve) => setTimeout(resolve, 10));
        }
      }
    },

    /** @type {(seconds: number, ...rest: Argument[]) => Frame} */
    draw(seconds, ...rest) {
      c.demand('web_draw', seconds, ...rest);
      return present(seconds);
    },

    /** @type {(seconds: number, width: number, height: number, ...rest: Argument[]) => unknown} */
    capture(seconds, width, height, ...rest) {
      const start = c.demand('web_capture', seconds, width, height, ...rest);
      const image = new ImageData(width, height);
      for (let y = 0, line = 4 * width; y < height; y++) {
        image.data.set(new Uint8Array(c.memory, start + line * y, line), line * (height - 1 - y));
      }
      for (let alpha = 3; alpha < image.data.length; alpha += 4) image.data[alpha] = 255;
      present(seconds);
      return image;
    },

    /** @type {(from: number, to: number) => Int16Array} */
    sing(from, to) {
      c.call('web_song_make', to);
      const start = c.call('web_song');
      return new Int16Array(c.memory, start, 2 * to).slice(2 * from);
    },

    /** @type {OrreryModule['call']} */ call: (...given) => c.call(...given),
    /** @type {OrreryModule['demand']} */ demand: (...given) => c.demand(...given),
    /** @type {OrreryModule['callForText']} */ callForText: (...given) => c.callForText(...given),
  };

  addEventListener('message', async (/** @type {MessageEvent<Order>} */ { data: order }) => {
    /** @type {Answer} */ const answer = { id: order.id };
    try {
      answer.result = await jobs[order.job](...order.given);
    } catch (fault) {
      answer.fault = fault instanceof Error ? fault.message : String(fault);
    }
    postMessage({ ...answer, lost: gl !== null && gl.isContextLost() });
  });
}

/** The page's end of a worker. */
class OrreryWorker {
  /** @param {() => void} [onLost] Hears that the graphics context is gone. */
  constructor(onLost) {
    const source = `${orreryGlue}\n${OrreryModule}\n(${orreryServe})();`;
    this.address = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    this.thread = new Worker(this.address);
    this.lastId = 0;
    this.closed = false;
    /** @type {Map<number, {resolve: (result: any) => void, reject: (why: Error) => void}>} */
    this.waiting = new Map();

    this.thread.onerror = () => this.close('The browser would not run this page’s worker.');
    this.thread.onmessage = (/** @type {MessageEvent<Answer>} */ { data: answer }) => {
      if (answer.lost && onLost && !this.closed) onLost();
      const promise = this.waiting.get(answer.id);
      this.waiting.delete(answer.id);
      if (promise && answer.fault !== undefined) promise.reject(new Error(answer.fault));
      else if (promise) promise.resolve(answer.result);
    };
  }

  /**
   * @param {string} job One of orreryServe's.
   * @param {unknown[]} given
   * @param {Transferable[]} [handedOver]
   * @returns {Promise<any>}
   */
  ask(job, given, handedOver = []) {
    return new Promise((resolve, reject) => {
      if (this.closed) throw new Error('The worker has ended.');
      this.waiting.set(++this.lastId, { resolve, reject });
      this.thread.postMessage({ id: this.lastId, job, given }, handedOver);
    });
  }

  /** @param {string} [why] For whoever is still waiting. */
  close(why = 'The worker has ended.') {
    this.closed = true;
    this.thread.terminate();
    URL.revokeObjectURL(this.address);
    for (const { reject } of this.waiting.values()) reject(new Error(why));
    this.waiting.clear();
  }
}

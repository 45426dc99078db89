// What `orrery pack` puts beside these scripts, and the shapes that they share.

/** The production's code and its packed data, each deflated and in base 64. */
interface Program {
  code: string;
  data: string;
  /** What a viewer is told that each row is. */
  titles: string[];
}
declare const ORRERY_PROGRAM: Program;

/** Emscripten's loader. It fills in the rest of the object. */
declare function orreryGlue(runtime: Emscripten): void;

interface Emscripten {
  instantiateWasm(imports: WebAssembly.Imports, receive: (made: WebAssembly.Instance) => void): {};
  onRuntimeInitialized(): void;
  HEAPU8: Uint8Array;
  GL: {
    programs: (WebGLProgram | null)[];
    registerContext(gl: WebGL2RenderingContext, attributes: object): number;
    makeContextCurrent(handle: number): void;
  };
  [exported: `_${string}`]: (...words: number[]) => number;
}

type Argument = number | boolean | string;

interface Row {
  title: string;
  start: number;
  duration: number;
}

interface Frame {
  seconds: number;
  width: number;
  height: number;
  /** Below one while a simulation is still on its way to the instant. */
  caughtUp: number;
  /** How long a frame takes lately, in seconds. */
  foresight: number;
}

interface CaptureRequest {
  seconds: number;
  width: number;
  height: number;
  quality?: 'low' | 'high' | 'film';
}

/** To a worker: one of its jobs, by name. */
interface Order {
  id: number;
  job: string;
  given: unknown[];
}

interface Answer {
  id: number;
  result?: unknown;
  fault?: string;
  /** The graphics context is gone, and the worker is of no more use. */
  lost?: boolean;
}

interface Window {
  orrery: Promise<Orrery>;
}

// Newer than Debian's TypeScript.
declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
  constructor(format: 'deflate');
}
interface OffscreenCanvas extends EventTarget, ImageBitmap {
  width: number;
  height: number;
  getContext(kind: 'webgl2', options: WebGLContextAttributes): WebGL2RenderingContext | null;
}
interface HTMLCanvasElement {
  transferControlToOffscreen(): OffscreenCanvas;
}
interface WakeLockSentinel {
  release(): Promise<void>;
}
interface Navigator {
  wakeLock?: { request(kind: 'screen'): Promise<WakeLockSentinel> };
}

// What `orrery explain` writes for these scripts to read.

/** From sources.js. Paths begin /production/ or /orrery/. */
declare const SOURCES: Record<string, { text: string; shader: boolean }>;

/** A parameter's numbers, or its text. */
type Value = number[] | string;

interface Param {
  key: string;
  type: 'float' | 'int' | 'bool' | 'vector' | 'color' | 'text' | 'image' | 'notes';
  about: string;
  /** Equal bounds mean no limit. */
  min: number;
  max: number;
  /** Whether a track moves it. */
  keyed: boolean;
  value: Value;
}

interface Pass {
  label: string;
  /** Counted from one, bakes first. */
  step: number;
  name: string;
  title: string;
  /** Empty if no file draws it. */
  source: string;
  about: string;
  target: string;
  still: string;
  /** Whether it draws over another, so that what it left alone can be dimmed. */
  spotlit: boolean;
  /** Seconds into the scene at which it is known to be drawn. */
  at: number;
}

interface SceneData {
  row: number;
  /** Which of the row's `+` rows the page is about, or -1. */
  overlay: number;
  start: number;
  duration: number;
  cover: number;
  params: Param[];
  bakes: Pass[];
  passes: Pass[];
  /** The arguments of explain_import, for each shader that was written for another tool. */
  imports: Argument[][];
}

/** What a link in the notes asks for. */
interface Cue {
  at?: number;
  set?: Record<string, Value>;
  pass?: string;
  source?: string;
}

/** Some of one line of a file. */
interface Place {
  line: number;
  /** The whole line. */
  text: string;
  from: number;
  to: number;
}

/** An edit that the notes spell out. */
interface Suggestion extends Place {
  path: string;
  /** What goes in that place. */
  fresh: string;
  /** The whole line, afterwards. */
  edited: string;
}

interface Complaint {
  /** Empty if the compiler named no line. */
  path: string;
  line: number;
  what: string;
}

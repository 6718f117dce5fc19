/** Something in sight that has a name, with its box on the page. */
interface Thing {
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
  /** Whether it is in the window or the menu that takes the input. */
  isInFront: boolean;
}

/** What `mimica run --agents` prints, as far as the page's tests read it. */
interface RunState {
  step: number;
  seed: number;
  outcome: string;
  counts: Record<string, number>;
  variables: Record<string, unknown>;
  agents: { class: string; x: number; y: number; rotation: number }[];
}

interface Window {
  mimica: { state(): RunState | null; things(): Thing[] };
  /** The screen that shows while the page loads, or when it has failed. */
  mimicaStatus: { isModern: boolean; advance(share: number): void; hide(): void; fail(cause: string): void };
}

/** The program's files, which are in memory. */
interface Files {
  mkdirTree(path: string): void;
  writeFile(path: string, bytes: Uint8Array): void;
  readFile(path: string): Uint8Array;
  utime(path: string, accessed: number, modified: number): void;
  unlink(path: string): void;
  analyzePath(path: string): { exists: boolean };
}

/** The compiled program, with what engine_library.js adds to it. */
interface Engine {
  files: Files;
  /** Calls a handler that the program has given to page::answer(). */
  ask(name: string, ...args: unknown[]): unknown;
  callMain(args: string[]): void;
}

declare function createEngine(options: object): Promise<Engine>;

// What Emscripten gives to engine_library.js.
declare function addToLibrary(library: object): void;
declare function UTF8ToString(pointer: number): string;
declare function stringToNewUTF8(text: string): number;
declare function _mimicaAnswerPage(request: number): number;
declare function _free(pointer: number): void;
declare const HEAPU8: Uint8Array;
declare const FS: Files;
declare const Module: Engine & {
  answerProgram(name: string, args: string, bytes: Uint8Array): Uint8Array;
  reply: Uint8Array | undefined;
};
declare function mimicaConnect(): void;

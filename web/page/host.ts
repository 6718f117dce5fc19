// Starts the program, and answers what stage/platform/browser asks of the page.

import { takeGamepads } from "./gamepad";
import { mendKeyboard, setTyping } from "./keyboard";
import { piecesInPage } from "./parts";
import { soundCalls } from "./sound";
import { svgCalls } from "./svg";
import { unpack, unpackText } from "./unpack";

export type Bytes = Uint8Array<ArrayBuffer>;

/** Functions that the program calls by name. Each gets some bytes first, and returns bytes or what JSON can hold. */
export type Calls = Record<string, (bytes: Bytes, ...args: never[]) => unknown>;

export function element(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

export function writeFile(files: Files, path: string, bytes: Uint8Array): void {
  files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  files.writeFile(path, bytes);
}

function download(bytes: Bytes, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // A browser that asks where to save still needs the address until the user has answered.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
}

function decode(bytes: Bytes, encoding: string): { text: string; hasError: boolean } {
  // uchardet gives no byte order for a text with a byte-order mark.
  const label = encoding === "UTF-16" && bytes[0] === 0xfe ? "UTF-16BE" : encoding;
  try {
    const text = new TextDecoder(label).decode(bytes);
    return { text, hasError: text.includes("\ufffd") };
  } catch {
    return { text: "", hasError: true };
  }
}

async function showLicences(): Promise<void> {
  element("notices").textContent = await unpackText("licences");
  (element("licences") as HTMLDialogElement).showModal();
}

/** Where the browser refuses, as on an iPhone, the game still has the whole tab. */
function setFullScreen(wanted: boolean): void {
  if (wanted !== Boolean(document.fullscreenElement)) {
    (wanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen())?.catch(() => undefined);
  }
}

const commonCalls: Calls = {
  download,
  decode,
  hasTouchScreen: () => matchMedia("(any-pointer: coarse)").matches,
  showLicences: () => void showLicences(),
  showProblem: (_, text: string) => setTimeout(() => window.mimicaStatus.fail(text)),
  toggleFullScreen: () => setFullScreen(!document.fullscreenElement),
  setFullScreen: (_, wanted: boolean) => setFullScreen(wanted),
  setTyping: (_, typing: boolean) => setTyping(typing),
  setTitle: (_, title: string) => (document.title = title),
};

async function start(prepare: (engine: Engine) => Promise<Calls>): Promise<Engine> {
  const module = WebAssembly.compile(await unpack("engine"));
  const fontNames = new Set(piecesInPage().map(({ part }) => part).filter((part) => part.endsWith(".ttf")));
  const fonts = await Promise.all([...fontNames].map(unpack));
  const calls: Calls = { ...commonCalls, ...soundCalls(), ...(await svgCalls(fonts)) };
  const compiled = await module;
  const engine = await createEngine({
    noInitialRun: true,
    qtContainerElements: [element("screen")],
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) {
      WebAssembly.instantiate(compiled, imports).then(done, (cause) => window.mimicaStatus.fail(String(cause)));
      return {};
    },
    onAbort: (cause: unknown) => window.mimicaStatus.fail(String(cause)),
    answerProgram(name: string, args: string, bytes: Bytes): Uint8Array {
      const reply = calls[name]?.(bytes, ...(JSON.parse(args) as never[]));
      return reply instanceof Uint8Array ? reply : new TextEncoder().encode(JSON.stringify([reply]));
    },
  });
  fonts.forEach((bytes, index) => writeFile(engine.files, `/fonts/${index}.ttf`, bytes));
  Object.assign(calls, await prepare(engine));
  engine.callMain([]);
  window.mimica = { state: () => engine.ask("state") as RunState | null, things: () => engine.ask("things") as Thing[] };
  // The browser keeps for itself the Escape that ends the full screen.
  document.addEventListener("fullscreenchange", () => document.fullscreenElement ?? engine.ask("fullScreenEnded"));
  window.mimicaStatus.hide();
  mendKeyboard(element("screen"));
  return engine;
}

/** `prepare` gets the program before it runs, and adds to what that can call. `started` gets it once it runs. */
export function run(prepare: (engine: Engine) => Promise<Calls>, started: (engine: Engine) => void): void {
  // The program has crashed, or run out of memory. The studio's last safety copy is offered after a reload.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError || String(error).includes("WebAssembly.Exception")) {
      window.mimicaStatus.fail(String(error));
    }
  });
  if (window.mimicaStatus.isModern) {
    takeGamepads();
    start(prepare)
      .then(started)
      .catch((cause) => window.mimicaStatus.fail(String(cause)));
  }
}

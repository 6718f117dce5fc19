// Brings the user's files into the program's memory, from the browser's picker, a drop or the clipboard.

import { type Calls, writeFile } from "./host";
import { projectFolder, type Store } from "./store";

/** The program refuses a larger file by its size, so the rest of one is never read. See limits::fileBytes. */
const mostBytes = 128 * 2 ** 20 + 1;

let batches = 0;

/** Qt for the browser cannot read WebP, and the browser can. */
async function bytesOf(file: File): Promise<Uint8Array> {
  let blob: Blob = file;
  const picture = file.type === "image/webp" ? await createImageBitmap(file).catch(() => undefined) : undefined;
  if (picture) {
    const canvas = new OffscreenCanvas(picture.width, picture.height);
    canvas.getContext("2d")?.drawImage(picture, 0, 0);
    blob = await canvas.convertToBlob();
  }
  return new Uint8Array(await blob.slice(0, mostBytes).arrayBuffer());
}

/** A name that is taken by other bytes gets a number. */
function freePath(files: Files, folder: string, name: string, bytes: Uint8Array): string {
  const isFree = (path: string) => {
    const there = files.analyzePath(path).exists ? files.readFile(path) : bytes;
    return there.length === bytes.length && there.every((byte, index) => byte === bytes[index]);
  };
  let path = folder + name;
  for (let number = 2; !isFree(path); ++number) {
    path = folder + name.replace(/(\.\w+)?$/, ` (${number})$1`);
  }
  return path;
}

/** With a store, a project is kept there, for the list of recent ones. */
async function receive(engine: Engine, picked: File[], store?: Store): Promise<{ folder: string; paths: string[] }> {
  const folder = `/uploads/${++batches}/`;
  const paths: string[] = [];
  for (const file of picked) {
    // What cannot be read, such as a dropped folder, arrives as an empty file, which the program refuses by name.
    const bytes = await bytesOf(file).catch(() => new Uint8Array());
    const keeper = file.name.endsWith(".mimica") && bytes.length < mostBytes ? store : undefined;
    const path = freePath(engine.files, keeper ? projectFolder : folder, file.name, bytes);
    if (keeper) {
      keeper.keep(path, bytes);
    } else {
      writeFile(engine.files, path, bytes);
    }
    paths.push(path);
  }
  return { folder, paths };
}

export function uploadCalls(engine: Engine, store: Store): Calls {
  // It is kept, since a browser may forget a picker that nothing refers to.
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  const pick = (accept: string, multiple: boolean) => {
    Object.assign(picker, { accept, multiple, value: "" });
    picker.onchange = async () => {
      const { folder, paths } = await receive(engine, Array.from(picker.files ?? []), multiple ? undefined : store);
      if (paths.length > 0) {
        engine.ask("picked", multiple ? folder : paths[0]);
      }
    };
    picker.click();
  };
  return {
    pickFile: (_, accept: string) => pick(accept, false),
    pickFiles: (_, accept: string) => pick(accept, true),
  };
}

export function takeDropsAndPastes(engine: Engine, store: Store): void {
  const take = (event: Event, data: DataTransfer | null, place: number[]) => {
    if (data?.types.includes("Files")) {
      event.preventDefault();
      event.stopImmediatePropagation();
      if (data.files.length > 0) {
        void receive(engine, Array.from(data.files), store).then(({ paths }) => engine.ask("dropped", paths, ...place));
      }
    }
  };
  addEventListener("dragover", (event) => take(event, event.dataTransfer, []), true);
  addEventListener("drop", (event) => take(event, event.dataTransfer, [event.clientX, event.clientY].map(Math.round)), true);
  addEventListener("paste", (event) => take(event, event.clipboardData, []), true);
}

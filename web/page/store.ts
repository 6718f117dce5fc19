// Keeps some of the program's files in the browser's database: settings, safety copies and recent projects. Each tab
// writes only the files that it changes, so several can be open at once.

import { type Calls, writeFile } from "./host";

interface Kept {
  path: string;
  bytes: Uint8Array;
  time: number;
}

export const projectFolder = "/kept/projects/";
const table = "files";
/** Older ones are dropped. Each was downloaded when it was saved, or came from a file. */
const mostProjects = 30;

function settled<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error());
  });
}

export class Store {
  private readonly tab = crypto.getRandomValues(new Uint32Array(3)).join("-");
  private files: Files | undefined;
  private database: IDBDatabase | undefined;
  private closedTabs: string[] = [];
  /** Whether other tabs can tell that this one is open. Browsers allow that only on secure pages. */
  private holdsLock = false;
  /** Why the last write failed, if it did. */
  private problem: string | undefined;
  private report: ((cause: string) => void) | undefined;

  /** Gives the program all that has been kept. */
  async open(engine: Engine): Promise<void> {
    this.files = engine.files;
    engine.files.mkdirTree(projectFolder);
    try {
      const opening = indexedDB.open("mimica", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(table, { keyPath: "path" });
      this.database = await settled(opening);
      const all = (await settled(this.database.transaction(table).objectStore(table).getAll())) as Kept[];
      all.sort((one, other) => other.time - one.time);
      for (const { path, bytes, time } of all) {
        writeFile(engine.files, path, bytes);
        engine.files.utime(path, time, time);
      }
      const paths = all.map(({ path }) => path);
      paths.filter((path) => path.startsWith(projectFolder)).slice(mostProjects).forEach((path) => this.forget(path));
      const open = await this.openTabs();
      this.closedTabs = paths
        .flatMap((path) => /^\/kept\/autosave\/(.+)\/copy\.mimica$/.exec(path)?.[1] ?? [])
        .filter((tab) => !open.includes(tab));
    } catch (cause) {
      this.fail(cause);
    }
  }

  /** `report` hears when the store begins to fail, and at once if it has. */
  reportTo(report: (cause: string) => void): void {
    this.report = report;
    if (this.problem !== undefined) {
      report(this.problem);
    }
  }

  keep(path: string, bytes: Uint8Array): void {
    writeFile(this.files as Files, path, bytes);
    this.change((files) => files.put({ path, bytes, time: Date.now() } satisfies Kept), () => (this.problem = path.endsWith(".mimica") ? undefined : this.problem));
  }

  calls(): Calls {
    return {
      keepFile: (bytes, path: string) => this.keep(path, bytes),
      forgetFile: (_, path: string) => this.forget(path),
      tabName: () => this.tab,
      closedTabs: () => this.closedTabs,
      isStoreSure: () => this.holdsLock && this.problem === undefined,
    };
  }

  private forget(path: string): void {
    if (this.files?.analyzePath(path).exists) {
      this.files.unlink(path);
      this.change((files) => files.delete(path));
    }
  }

  private change(request: (files: IDBObjectStore) => void, done?: () => void): void {
    try {
      const transaction = this.database?.transaction(table, "readwrite");
      if (transaction) {
        transaction.onabort = () => this.fail(transaction.error);
        transaction.oncomplete = done ?? null;
        request(transaction.objectStore(table));
        // The tab may be closing, and would then not get to do this itself.
        transaction.commit();
      }
    } catch (cause) {
      this.fail(cause);
    }
  }

  private fail(cause: unknown): void {
    if (this.problem === undefined) {
      this.problem = String(cause);
      this.report?.(this.problem);
    }
  }

  /** Each tab holds a lock of its own name for as long as it lives. */
  private async openTabs(): Promise<string[]> {
    try {
      const { held = [] } = await navigator.locks.query();
      void navigator.locks.request(this.tab, () => new Promise(() => (this.holdsLock = true)));
      return held.map(({ name = "" }) => name);
    } catch {
      return [];
    }
  }
}

// Drives a Mimica page as a user does: by mouse, keys and fingers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { basename, extname, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { type BrowserContext, type BrowserContextOptions, chromium, type Page } from "playwright-core";

export const scratch = mkdtempSync(join(tmpdir(), "mimica-"));

export const fromDisk = pathToFileURL("build/web/mimica.html").href;

const browser = await chromium.launch({
  executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic", "--use-fake-device-for-media-stream"],
});

/** A plain server of build/web, which sends no header but the type. */
const server = createServer((request, response) => {
  const name = request.url === "/" ? "/index.html" : (request.url ?? "");
  const types: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".json": "application/json" };
  try {
    const bytes = readFileSync(join("build/web", name));
    response.writeHead(200, { "Content-Type": types[extname(name)] ?? "" }).end(bytes);
  } catch {
    response.writeHead(404).end();
  }
});
await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
export const served = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

after(async () => {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true });
});

/** Runs the desktop's program. */
export function desktop(...args: string[]): string {
  return execFileSync("build/bin/mimica", args, { encoding: "utf8", maxBuffer: 2 ** 28 });
}

/** Has the desktop share a project, and returns the address of the page. */
export function shared(project: string): string {
  const page = join(scratch, `${basename(project, ".mimica")}.html`);
  desktop("share", project, "-o", page);
  return pathToFileURL(page).href;
}

/** Runs a test in a browser profile of its own, and fails it if any page has an error. */
export async function withProfile(options: BrowserContextOptions, use: (profile: BrowserContext) => Promise<void>): Promise<void> {
  const profile = await browser.newContext({ viewport: { width: 1366, height: 768 }, locale: "en-GB", ...options });
  const errors: Error[] = [];
  profile.on("weberror", (error) => errors.push(error.error()));
  try {
    await use(profile);
    assert.deepEqual(errors, []);
  } catch (failure) {
    await profile.pages().at(-1)?.screenshot({ path: `build/wasm/failure-${Date.now()}.png` });
    throw failure;
  } finally {
    await profile.close();
  }
}

export interface Point {
  x: number;
  y: number;
}

export class Visit {
  private constructor(readonly page: Page) {}

  static async of(profile: BrowserContext, address: string): Promise<Visit> {
    const visit = new Visit(await profile.newPage());
    await visit.page.goto(address);
    await visit.until(() => true);
    return visit;
  }

  /** Waits for a state of the run that passes a test. */
  async until(holds: (state: RunState) => boolean): Promise<RunState> {
    return this.poll("a state", async () => {
      const state = await this.page.evaluate(() => window.mimica.state());
      return state && holds(state) ? state : undefined;
    });
  }

  /** Waits for something of that name in the window that is in front, and for it to keep its place. Of a label and the
   * field beside it, which share their name, it gives the field. */
  async find(name: string | RegExp): Promise<Thing> {
    let last = "";
    return this.poll(String(name), async () => {
      const things = await this.page.evaluate(() => window.mimica.things());
      const found = things
        .filter((thing) => thing.isInFront && (typeof name === "string" ? thing.name === name : name.test(thing.name)))
        .sort((one, other) => one.y - other.y || other.x - one.x)[0];
      const before = last;
      last = JSON.stringify(found);
      return before === last ? found : undefined;
    });
  }

  async middleOf(name: string | RegExp): Promise<Point> {
    const { x, y, width, height } = await this.find(name);
    return { x: x + width / 2, y: y + height / 2 };
  }

  async click(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) {
      const { x, y } = await this.middleOf(name);
      await this.page.mouse.click(x, y);
    }
  }

  async tap(...names: string[]): Promise<void> {
    for (const name of names) {
      const { x, y } = await this.middleOf(name);
      await this.page.touchscreen.tap(x, y);
    }
  }

  async drag(from: Point, to: Point): Promise<void> {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 5 });
    await this.page.mouse.up();
  }

  /** Each finger goes from its first point to its second, and all are lifted once `meanwhile` is done. */
  async touch(fingers: [Point, Point][], meanwhile?: () => Promise<unknown>): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page);
    for (let share = 0; share <= 1; share += 1 / 8) {
      const touchPoints = fingers.map(([from, to]) => ({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }));
      await session.send("Input.dispatchTouchEvent", { type: share === 0 ? "touchStart" : "touchMove", touchPoints });
    }
    await meanwhile?.();
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Returns the path of the file that `act` makes the browser download. */
  async download(act: () => Promise<void>): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download", { timeout: 60_000 }), act()]);
    const path = join(mkdtempSync(join(scratch, "download-")), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  async upload(paths: string[], act: () => Promise<void>): Promise<void> {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), act()]);
    await picker.setFiles(paths);
  }

  /** Waits until `look` finds something. */
  async poll<Value>(what: string, look: () => Promise<Value | undefined>): Promise<Value> {
    for (const end = Date.now() + 40_000; Date.now() < end; await this.page.waitForTimeout(50)) {
      const found = await look();
      if (found !== undefined) {
        return found;
      }
    }
    throw new Error(`Waited in vain for ${what}`);
  }
}

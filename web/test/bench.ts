// Measures what docs/speed.md says of the browser. It asserts nothing: times vary too much for a test.

import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { desktop, scratch, shared, Visit, withProfile } from "./visit";

const report = (what: string, value: number) => console.log(`${what}: ${value.toFixed(2)}`);

/** 10,000 walkers among 20% of walls on 256 by 256 cells, at a speed. */
function walkers(speed: number): string {
  const sample = readFileSync("projects/walkers.mimica", "utf8");
  const id = (name: string) => new RegExp(`<Class id="(\\d+)" name="${name}"`).exec(sample)?.[1];
  const fills = `<Fill class="${id("Wall")}" amount="20" unit="percent"/><Fill class="${id("Walker")}" amount="10000" facing="four-ways"/>`;
  const path = join(scratch, `walkers-${speed}.mimica`);
  const scene = `<Scene name="Crowd" columns="256" rows="256" edges="wrap">${fills}</Scene>`;
  writeFileSync(path, sample.replace(/<Scene .*<\/Scene>/s, scene).replace(/speed="[\d.]+"/, `speed="${speed}"`));
  return path;
}

/** Counts for three seconds, in the page, the pictures that are put on the screen and the steps that are taken. Steps run in
 * timers and drawing does not, so `busy` is the share of the time that goes into steps. */
function ratesIn(visit: Visit): Promise<{ frames: number; steps: number; busy: number }> {
  return visit.page.evaluate(async () => {
    const step = () => Number(window.mimica.things().flatMap(({ name }) => /^Step (\d+)$/.exec(name)?.[1] ?? [])[0]);
    let frames = 0;
    CanvasRenderingContext2D.prototype.putImageData = new Proxy(Reflect.get(CanvasRenderingContext2D.prototype, "putImageData"), {
      apply: (...call) => (++frames, Reflect.apply(...call) as unknown),
    });
    let inTimers = 0;
    const timed = (work: () => void) => () => {
      inTimers -= performance.now();
      work();
      inTimers += performance.now();
    };
    const later = window.setTimeout.bind(window);
    Object.assign(window, { setTimeout: (work: () => void, delay: number) => later(timed(work), delay) });
    const [first, start] = [step(), performance.now()];
    await new Promise((resolve) => later(resolve, 3000));
    const seconds = (performance.now() - start) / 1000;
    return { frames: frames / seconds, steps: (step() - first) / seconds, busy: inTimers / 1000 / seconds };
  });
}

void test("Measurements", () =>
  withProfile({}, async (profile) => {
    const pacman = shared("projects/pacman.mimica");
    report("MB of a shared Pacman", statSync(new URL(pacman)).size / 1e6);
    report("MB of the studio, with gzip", gzipSync(readFileSync("build/web/index.html")).length / 1e6);
    const start = performance.now();
    const game = await Visit.of(profile, `${pacman}#steps=100`);
    await game.until(({ step }) => step > 0);
    report("Seconds from opening Pacman to its first step", (performance.now() - start) / 1000);
    await game.page.close();

    const shown = await Visit.of(profile, shared(walkers(120)));
    report("Frames a second for 10,000 walkers", (await ratesIn(shown)).frames);
    await shown.page.close();

    // So long a replay asks for more steps than the page can take.
    const crowd = walkers(1000);
    const racing = await Visit.of(profile, `${shared(crowd)}#steps=100000000`);
    const { steps, busy } = await ratesIn(racing);
    await racing.page.close();
    const { stats } = JSON.parse(desktop("run", crowd, "--steps", "5000", "--threads", "1", "--stats")) as { stats: { stepSeconds: number } };
    report("Time of a step / the desktop's on one thread", (5000 / stats.stepSeconds / steps) * busy);
    report("The same, counting the time for drawing and waiting", 5000 / stats.stepSeconds / steps);
  }));

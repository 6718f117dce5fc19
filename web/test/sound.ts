import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { BrowserContext } from "playwright-core";
import { fromDisk, served, shared, Visit, withProfile } from "./visit";

const jukebox = "tests/data/jukebox.mimica";
const rate = 48_000;

/** How loud a pitch is in some samples of one channel, in quarters of the loudness of the jukebox's tones. */
function quartersOf(hertz: number, samples: number[]): number {
  const along = (wave: (phase: number) => number) => samples.reduce((sum, sample, index) => sum + sample * wave((2 * Math.PI * hertz * index) / rate), 0);
  return Math.round((8 * Math.hypot(along(Math.sin), along(Math.cos))) / samples.length / (8000 / 32768));
}

/** Gives each page a function `overhear`, which returns the latest samples that have gone to the loudspeaker. */
async function tapLoudspeaker(profile: BrowserContext): Promise<void> {
  await profile.addInitScript(() => {
    const samples = new Float32Array(2048);
    let ear: AnalyserNode | undefined;
    Object.defineProperty(AudioContext.prototype, "destination", {
      get(this: AudioContext) {
        return (ear ??= new AnalyserNode(this, { fftSize: samples.length }));
      },
    });
    Object.assign(window, { overhear: () => (ear?.getFloatTimeDomainData(samples), [...samples]) });
  });
}

async function hear(visit: Visit, hertz: number, quarters: number): Promise<void> {
  await visit.poll(`${hertz} Hz at ${quarters} quarters`, async () => {
    return quartersOf(hertz, await visit.page.evaluate<number[]>("overhear()")) === quarters || undefined;
  });
}

void test("A shared page plays music and sounds, at the volume that its rules set", () =>
  withProfile({}, async (profile) => {
    await tapLoudspeaker(profile);
    const visit = await Visit.of(profile, shared(jukebox));
    await visit.find(/^Press a key to start/);
    await visit.page.keyboard.press("b");
    await hear(visit, 200, 4);
    await visit.page.keyboard.press("v");
    await hear(visit, 200, 1);
    await visit.page.keyboard.press("m");
    await hear(visit, 500, 1);
    await hear(visit, 200, 0);
    await visit.page.keyboard.press("s");
    await hear(visit, 500, 0);
  }));

void test("A film from the browser has its sound", () =>
  withProfile({}, async (profile) => {
    const visit = await Visit.of(profile, fromDisk);
    await visit.upload([jukebox], () => visit.click("Open a file"));
    await visit.click("Step", "Step", "Step", "Film", "Export a Film…");
    const film = await visit.download(() => visit.click("Export…"));
    const bytes = execFileSync("ffmpeg", ["-v", "error", "-i", film, "-af", "pan=mono|c0=c0", "-f", "f32le", "-"]);
    const samples = [...new Float32Array(new Uint8Array(bytes).buffer)];
    assert.ok(samples.length >= 0.3 * rate);
    assert.equal(quartersOf(200, samples.slice(0.05 * rate, 0.25 * rate)), 4);
  }));

void test("A recording becomes a scene's music", () =>
  withProfile({ permissions: ["microphone"] }, async (profile) => {
    const visit = await Visit.of(profile, served);
    await visit.click("New project", "Settings", "No music", "Record…", "Record");
    await visit.find(/Seconds: [2-9]/);
    await visit.click("Stop");
    await visit.find(/^Your sound lasts/);
    await visit.click("Keep it");
    await visit.find("my sound");
    await visit.click("Done", "Save");
    await visit.find(/What is it called/);
    const saved = await visit.download(async () => {
      await visit.page.keyboard.type("Song");
      await visit.page.keyboard.press("Enter");
    });
    // An Ogg file begins so in Base64.
    assert.match(readFileSync(saved, "utf8"), /music="(\d+)".*<Sound id="\1" name="my sound">T2dnUw/s);
  }));

void test("A microphone that is refused is reported", () =>
  withProfile({}, async (profile) => {
    await profile.addInitScript(() => {
      // The blank page that a tab starts with has no devices.
      if (isSecureContext) {
        navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("No", "NotAllowedError"));
      }
    });
    const visit = await Visit.of(profile, fromDisk);
    await visit.click("New project", "Settings", "No music", "Record…", "Record");
    await visit.find(/does not let Mimica use the microphone/);
  }));

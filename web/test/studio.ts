import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { desktop, fromDisk, type Point, served, Visit, withProfile } from "./visit";

const rightOf = ({ x, y }: Point, by: number): Point => ({ x: x + by, y });

async function open(visit: Visit, path: string): Promise<void> {
  await visit.upload([path], () => visit.click("Open a file"));
  await visit.find("Teach");
}

/** Makes a frog in the middle of the stage, and shows it how to hop. */
async function teachFrog(visit: Visit, press: (...names: string[]) => Promise<void>, drag: (from: Point, to: Point) => Promise<void>): Promise<void> {
  await press("New project", "New", "Animals", "frog", "Make it");
  await drag(await visit.middleOf("Frog"), await visit.middleOf("Stage"));
  await visit.until(({ counts }) => counts["Frog"] === 1);
  await press("Teach");
  const frog = await visit.middleOf("Teaching stage");
  await drag(frog, rightOf(frog, 40));
  await press("Done");
  await visit.find("Always move forward.");
}

async function seeFrogHop(visit: Visit): Promise<void> {
  await visit.until(({ step, agents }) => step > 0 && (agents[0]?.x ?? 0) > 350);
}

for (const [where, address] of [["a file", fromDisk], ["a plain server", served]] as const) {
  void test(`From ${where}: teach, play, save, reload, recover, share, and play the shared page`, () =>
    withProfile({}, async (profile) => {
      let visit = await Visit.of(profile, address);
      await teachFrog(visit, (...names) => visit.click(...names), (from, to) => visit.drag(from, to));
      await visit.click("Play");
      await seeFrogHop(visit);
      await visit.click("Reset", "Save");
      await visit.find(/What is it called/);
      const saved = await visit.download(async () => {
        await visit.page.keyboard.type("Hop");
        await visit.page.keyboard.press("Enter");
      });
      assert.match(desktop("validate", saved), /Hop\.mimica: valid/);

      await visit.page.reload();
      await visit.click(/Hop/, "New", "apple", "Make it");
      await visit.find("Apple");
      const asked = visit.page.waitForEvent("dialog");
      await visit.page.close({ runBeforeUnload: true });
      await (await asked).accept();

      visit = await Visit.of(profile, address);
      await visit.find("Open the copy");
      await visit.page.keyboard.press("Enter");
      await visit.find("Apple");
      const page = await visit.download(() => visit.click("Share"));
      assert.match(desktop("run", page), /"Apple":0,"Frog":1/);
      await seeFrogHop(await Visit.of(profile, pathToFileURL(page).href));
    }));
}

void test("A served studio is small, and works offline after one visit", () =>
  withProfile({}, async (profile) => {
    assert.ok(gzipSync(readFileSync("build/web/index.html")).length <= 12_000_000);
    const first = await Visit.of(profile, served);
    await first.page.evaluate(() => navigator.serviceWorker.ready);
    await first.page.close();
    await profile.setOffline(true);
    await (await Visit.of(profile, served)).find("New project");
  }));

void test("A finger teaches a rule, and a long press opens a menu", () =>
  withProfile({ hasTouch: true }, async (profile) => {
    const visit = await Visit.of(profile, fromDisk);
    await teachFrog(visit, (...names) => visit.tap(...names), (from, to) => visit.touch([[from, to]]));
    const frog = await visit.middleOf("Frog");
    await visit.touch([[frog, frog]], () => visit.find("Solid"));
    await visit.tap("Size", "Large");
    await visit.tap("Play");
    await seeFrogHop(visit);
  }));

void test("A key of a Russian layout counts as the one in its place", () =>
  withProfile({}, async (profile) => {
    const visit = await Visit.of(profile, fromDisk);
    await visit.click("Pacman", "Teach", "When key…");
    const session = await profile.newCDPSession(visit.page);
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", key: "ц", code: "KeyW", text: "ц" });
    await visit.find(/^If W is/);
  }));

void test("A pasted picture is offered as a character", () =>
  withProfile({ permissions: ["clipboard-read", "clipboard-write"] }, async (profile) => {
    const visit = await Visit.of(profile, served);
    await visit.click("New project");
    await visit.page.evaluate(async () => {
      const canvas = new OffscreenCanvas(20, 20);
      canvas.getContext("2d")?.fillRect(5, 5, 10, 10);
      await navigator.clipboard.write([new ClipboardItem({ "image/png": await canvas.convertToBlob() })]);
    });
    await visit.page.keyboard.press("Control+V");
    await visit.find(/What is this picture for/);
  }));

void test("A store that refuses is reported at once", () =>
  withProfile({}, async (profile) => {
    await profile.addInitScript(() => {
      indexedDB.open = () => {
        throw new DOMException("Not here", "SecurityError");
      };
    });
    await (await Visit.of(profile, fromDisk)).find(/cannot keep a safety copy.*Not here/s);
  }));

void test("A long search leaves the page free, and can be stopped", () =>
  withProfile({}, async (profile) => {
    const visit = await Visit.of(profile, fromDisk);
    await open(visit, "projects/pacman-paper.mimica");
    await visit.page.keyboard.press("F8");
    await visit.click("Find Out", "Stop");
    await visit.find(/The search was stopped/);
  }));

void test("An experiment gives the desktop's table", () =>
  withProfile({}, async (profile) => {
    const visit = await Visit.of(profile, fromDisk);
    await open(visit, "projects/forest-fire.mimica");
    await visit.click("Experiment", "Runs of each setting");
    await visit.page.keyboard.press("Control+A");
    await visit.page.keyboard.type("1");
    await visit.page.keyboard.press("Tab");
    await visit.click("Start (runs: 21)");
    await visit.find("21");
    await visit.find("Start (runs: 21)");
    const table = readFileSync(await visit.download(() => visit.click("Export CSV…")), "utf8");
    const sweep = ["--vary", "density=0.4:0.8:0.02", "--steps", "1000", "--measure", "burned"];
    assert.equal(table, desktop("sweep", "projects/forest-fire.mimica", ...sweep));
  }));

void test("A crash is corrected, and the proposal is worked out without threads", () =>
  withProfile({}, async (profile) => {
    const visit = await Visit.of(profile, fromDisk);
    await open(visit, "projects/challenges/9-correct.mimica");
    await visit.click("Play");
    await visit.until(({ step }) => step >= 11);
    await visit.click("No, like this", "It should not have done that");
    await visit.find("…unless a Wall is ahead");
    await visit.click("Use this");
    await visit.find("If there is no Wall ahead, move forward.");
  }));

void test("A side window leaves the studio in sight, or in a small tab fills that, and can be closed", async () => {
  for (const [height, fillsTab] of [[768, false], [500, true]] as const) {
    await withProfile({ viewport: { width: 1366, height } }, async (profile) => {
      const visit = await Visit.of(profile, fromDisk);
      await visit.click("Pacman", "First person");
      await visit.find("In 3D");
      assert.equal((await visit.find("Stage")).width > 1300, fillsTab);
      await visit.page.locator(".qt-window:not(.frameless) .title-bar .image-button").last().click();
      await visit.find("Teach");
    });
  }
});

void test("A film is made by the browser's encoder", () =>
  withProfile({}, async (profile) => {
    const visit = await Visit.of(profile, fromDisk);
    await open(visit, "projects/walkers.mimica");
    await visit.click("Step", "Step", "Step", "Film", "Export a Film…");
    const film = await visit.download(() => visit.click("Export…"));
    const frames = /Frames: (\d+)/.exec((await visit.find(/is ready/)).name)?.[1];
    const facts = execFileSync("ffprobe", ["-v", "error", "-count_frames", "-show_entries", "stream=width,nb_read_frames", "-of", "csv", film]);
    assert.equal(facts.toString().trim(), `stream,1280,${frames}`);
  }));

void test("A hand-in is downloaded, and Class View marks several files", () =>
  withProfile({}, async (profile) => {
    const visit = await Visit.of(profile, fromDisk);
    await open(visit, "tests/data/solutions/4-turn.mimica");
    await visit.click("Hand in");
    await visit.find("Your name");
    await visit.page.keyboard.type("Pupil");
    const handIn = await visit.download(() => visit.click("Hand it in"));
    await visit.click("View", "Advanced Mode", "Teacher", "Class View…");
    await visit.upload([handIn, "projects/challenges/4-turn.mimica"], () => visit.click("Choose the files…"));
    await visit.find(/meet every goal: 1 of 2/);
  }));

void test("A dropped picture becomes a character, in the browser's language", () =>
  withProfile({ locale: "es-ES" }, async (profile) => {
    const visit = await Visit.of(profile, fromDisk);
    await visit.click(/^(Nuevo proyecto|Proyecto nuevo)$/);
    const session = await profile.newCDPSession(visit.page);
    const data = { items: [], files: [`${process.cwd()}/editor/art/icons/mimica.svg`], dragOperationsMask: 1 };
    const place = await visit.middleOf("Escenario");
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await session.send("Input.dispatchDragEvent", { type, ...place, data });
    }
    await visit.click(/^(Nuevo personaje|Personaje nuevo)$/, "Crear");
    await visit.find("Mimica");
  }));

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { desktop, scratch, shared, Visit, withProfile } from "./visit";

function toNineDigits(state: RunState): unknown {
  return JSON.parse(JSON.stringify(state), (_, value: unknown) => (typeof value === "number" ? Number(value.toPrecision(9)) : value));
}

void test("Every sample ends in the desktop's state", () =>
  withProfile({}, async (profile) => {
    const keys = "Right Right Right Up - - Left+Space Left Down - Space ".repeat(4);
    for (const name of readdirSync("projects").filter((file) => file.endsWith(".mimica"))) {
      const expected = JSON.parse(desktop("run", `projects/${name}`, "--seed", "7", "--steps", "45", "--keys", keys, "--agents")) as RunState;
      const visit = await Visit.of(profile, `${shared(`projects/${name}`)}#seed=7&steps=45&keys=${encodeURIComponent(keys)}`);
      const actual = await visit.until(({ step }) => step >= expected.step);
      // The gas stores sines, whose last digit depends on the system; see docs/limits.md.
      const compared = name === "gas.mimica" ? toNineDigits : (state: RunState) => state;
      assert.deepEqual(compared(actual), compared(expected), name);
      await visit.page.close();
    }
  }));

void test("The games with a pointer, text or physics are won in a shared page by their recorded scripts", () =>
  withProfile({}, async (profile) => {
    for (const name of ["breakout", "cave-run", "pong", "quiz", "shooter", "sorting"]) {
      const script = `tests/data/wins/${name}.keys`;
      const expected = JSON.parse(desktop("run", `projects/${name}.mimica`, "--keys-file", script, "--agents")) as RunState;
      const visit = await Visit.of(profile, `${shared(`projects/${name}.mimica`)}#seed=1&keys=${encodeURIComponent(readFileSync(script, "utf8"))}`);
      const last = await visit.until(({ step }) => step >= expected.step);
      assert.deepEqual(last, expected, name);
      assert.match(JSON.stringify(last), /"won"/, name);
      await visit.page.close();
    }
  }));

void test("A shared Pacman is small, asks for nothing, is steered by keys, and gives its project back", () =>
  withProfile({}, async (profile) => {
    const address = shared("projects/pacman.mimica");
    assert.ok(statSync(new URL(address)).size <= 12_000_000);
    const requests: string[] = [];
    profile.on("request", (request) => requests.push(request.url()));
    const visit = await Visit.of(profile, address);
    await visit.find(/^Press a key to start/);
    await visit.page.keyboard.down("ArrowLeft");
    await visit.until(({ agents }) => agents.some((agent) => agent.class === "Pacman" && agent.rotation === 180));
    assert.deepEqual(readFileSync(await visit.download(() => visit.click("See inside"))), readFileSync("projects/pacman.mimica"));
    assert.deepEqual(requests.filter((url) => !/^(blob|data):/.test(url)), [address]);
  }));

void test("A replay link pauses at its last step, and a bad one says why", () =>
  withProfile({}, async (profile) => {
    const address = shared("projects/pacman.mimica");
    const visit = await Visit.of(profile, `${address}#seed=7&steps=3&keys=Left%20-%20Up`);
    await visit.until(({ step }) => step === 3);
    await visit.find("Play");
    await visit.page.goto(`${address}#steps=many`);
    await visit.find(/“steps” must be a whole number/);
  }));

void test("On a phone, a game is played with its buttons, two at a time", () =>
  withProfile({ viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true }, async (profile) => {
    const visit = await Visit.of(profile, shared("projects/invaders.mimica"));
    const placeOfShip = ({ agents }: RunState) => agents.find((agent) => agent.class === "Ship")?.x ?? NaN;
    const start = placeOfShip(await visit.until(() => true));
    const { x, y, width, height } = await visit.find("The game’s keys");
    const left = { x: x + 25, y: y + height - 25 };
    const space = { x: x + width - 25, y: left.y };
    await visit.touch([[left, left], [space, space]], () => visit.until((state) => placeOfShip(state) < start && (state.counts["Shot"] ?? 0) > 0));
  }));

void test("A title stays text", () =>
  withProfile({}, async (profile) => {
    const title = "</title><script>document.title='$&'</script><!--";
    const project = join(scratch, "odd.mimica");
    const escaped = title.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    writeFileSync(project, readFileSync("projects/walkers.mimica", "utf8").replace(/(?<=<Title>)[^<]*/, () => escaped));
    const visit = await Visit.of(profile, shared(project));
    await visit.find(title);
    assert.equal(await visit.page.title(), title);
  }));

void test("A browser that is too old is told so", () =>
  withProfile({}, async (profile) => {
    await profile.addInitScript(() => Reflect.deleteProperty(window, "DecompressionStream"));
    const page = await profile.newPage();
    await page.goto(shared("projects/walkers.mimica"));
    assert.match(await page.getByRole("status").innerText(), /too old for Mimica\. Please/);
    assert.equal(await page.evaluate(() => window.mimica.state()), null);
  }));

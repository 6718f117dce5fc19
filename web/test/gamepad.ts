import { test } from "node:test";
import { fromDisk, shared, Visit, withProfile } from "./visit";

/** Plugs in a gamepad, on which these buttons are down and the left stick is tilted so far to the right. */
async function holdOnGamepad(visit: Visit, down: number[], tilt: number): Promise<void> {
  const pad = { axes: [tilt, 0, 0, 0], buttons: Array.from({ length: 17 }, (_, button) => ({ pressed: down.includes(button) })) };
  await visit.page.evaluate((held) => {
    navigator.getGamepads = () => [null, held as unknown as Gamepad];
    dispatchEvent(new Event("gamepadconnected"));
  }, pad);
}

const placeOfShip = ({ agents }: RunState) => agents.find((agent) => agent.class === "Ship")?.x ?? NaN;

async function flyAndShoot(visit: Visit): Promise<void> {
  const [faceButton, padLeft] = [0, 14];
  const start = placeOfShip(await visit.until(() => true));
  await holdOnGamepad(visit, [padLeft], 0.2);
  await visit.until((state) => placeOfShip(state) < start);
  await holdOnGamepad(visit, [faceButton], 0.9);
  await visit.until((state) => placeOfShip(state) > start && (state.counts["Shot"] ?? 0) > 0);
}

void test("A gamepad starts and plays a shared game", () =>
  withProfile({}, async (profile) => {
    const visit = await Visit.of(profile, shared("projects/invaders.mimica"));
    await visit.find(/^Press a key to start/);
    await flyAndShoot(visit);
  }));

void test("A gamepad plays a game in the studio", () =>
  withProfile({}, async (profile) => {
    const visit = await Visit.of(profile, fromDisk);
    await visit.upload(["projects/invaders.mimica"], () => visit.click("Open a file"));
    await visit.click("Play");
    await flyAndShoot(visit);
  }));

// Makes gamepads act as the arrow keys and Space.

import { sendKey } from "./keyboard";

/** Each key by its code, with its buttons in the standard layout, and the axis and the way of the left stick. */
const controls = [
  { code: "ArrowUp", buttons: [12], axis: 1, way: -1 },
  { code: "ArrowDown", buttons: [13], axis: 1, way: 1 },
  { code: "ArrowLeft", buttons: [14], axis: 0, way: -1 },
  { code: "ArrowRight", buttons: [15], axis: 0, way: 1 },
  { code: "Space", buttons: [0, 1, 2, 3], axis: 0, way: 0 },
];

/** A key is let go at a smaller tilt than presses it, so that a trembling stick does not repeat it. */
const pressingTilt = 0.5;
const holdingTilt = 0.35;

export function takeGamepads(): void {
  const down = new Set<string>();
  let isWatching = false;

  // A browser tells of a gamepad's arrival, but its buttons must be looked at in every frame.
  const watch = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    for (const { code, buttons, axis, way } of controls) {
      const tilt = down.has(code) ? holdingTilt : pressingTilt;
      const isDown = pads.some((pad) => buttons.some((button) => pad.buttons[button]?.pressed) || (pad.axes[axis] ?? 0) * way > tilt);
      if (isDown !== down.has(code)) {
        down[isDown ? "add" : "delete"](code);
        sendKey(isDown ? "keydown" : "keyup", code === "Space" ? " " : code, code);
      }
    }
    isWatching = pads.length > 0;
    if (isWatching) {
      requestAnimationFrame(watch);
    }
  };
  addEventListener("gamepadconnected", () => isWatching || watch());
}

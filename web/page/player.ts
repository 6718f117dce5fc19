// The script of a shared page. It stores nothing and sends nothing.

import { element, run } from "./host";

function project(): Uint8Array {
  const text = atob(element("mimica-project").textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; ++index) {
    bytes[index] = text.charCodeAt(index);
  }
  return bytes;
}

if (element("mimica-project").textContent === "") {
  window.mimicaStatus.fail("This is only the player. Share puts a game into it.");
} else {
  run(
    () => Promise.resolve({ project, fragment: () => location.hash.slice(1) }),
    (engine) => addEventListener("hashchange", () => engine.ask("linkChanged")),
  );
}

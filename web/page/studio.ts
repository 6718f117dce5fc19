// The script of the studio's page.

import { filmCalls } from "./film";
import { run } from "./host";
import { microphoneCalls } from "./microphone";
import { piecesInPage, withPieces } from "./parts";
import { Store } from "./store";
import { unpack, unpackText } from "./unpack";
import { takeDropsAndPastes, uploadCalls } from "./uploads";

/** On a narrower screen, the browser shrinks the whole studio. */
const leastWidth = 1280;

function keepWorkOnLeaving(engine: Engine): void {
  addEventListener("beforeunload", (event) => {
    if (engine.ask("keepWork")) {
      event.preventDefault();
    }
  });
  // A tablet closes a hidden tab without a word.
  document.addEventListener("visibilitychange", () => document.hidden && engine.ask("keepWork"));
}

function offerInstalling(): void {
  if (location.protocol.startsWith("http") && "serviceWorker" in navigator) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }));
    // A server may have this one file alone, and the studio then works all the same.
    navigator.serviceWorker.register("offline.js").catch(() => undefined);
  }
}

if (Math.min(screen.width, innerWidth) < leastWidth) {
  document.querySelector("meta[name=viewport]")?.setAttribute("content", `width=${leastWidth}`);
}

const store = new Store();
run(
  async (engine) => {
    const [content, player] = await Promise.all([unpack("studio-content"), unpackText("studio-player"), store.open(engine)]);
    engine.files.writeFile("/content.rcc", content);
    const sharedPieces = () => piecesInPage().filter(({ part }) => !part.startsWith("studio-"));
    return {
      ...store.calls(),
      ...uploadCalls(engine, store),
      ...filmCalls(),
      ...microphoneCalls(),
      project: () => new Uint8Array(),
      playerPage: () => new TextEncoder().encode(withPieces(player, sharedPieces())),
    };
  },
  (engine) => {
    store.reportTo((cause) => engine.ask("storeFailed", cause));
    keepWorkOnLeaving(engine);
    takeDropsAndPastes(engine, store);
    offerInstalling();
  },
);

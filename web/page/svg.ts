// Draws SVG pictures for stage/media/browser/svg_renderer.cpp. The browser's own renderer cannot serve, since it answers
// only later, and the program draws in one go.

import { initWasm, Resvg, type ResvgRenderOptions } from "@resvg/resvg-wasm";
import type { Calls } from "./host";
import { unpack } from "./unpack";

/** A thin picture that covers a scene could otherwise be enormous. */
const mostPixels = 16 * 2 ** 20;

function using<Thing extends { free(): void }, Result>(thing: Thing, use: (thing: Thing) => Result): Result {
  try {
    return use(thing);
  } finally {
    thing.free();
  }
}

export async function svgCalls(fonts: Uint8Array[]): Promise<Calls> {
  await initWasm(unpack("resvg"));

  function draw(svg: Uint8Array, width: number, height: number, covers: boolean): Uint8Array {
    // Loading the fonts takes longer than drawing most pictures.
    const hasText = /<(\w+:)?text\b/.test(new TextDecoder().decode(svg));
    const options: ResvgRenderOptions = { dpi: 96, font: { fontBuffers: hasText ? fonts : [], defaultFontFamily: "Open Sans" } };
    const page = using(new Resvg(svg, options), (picture) => ({ width: picture.width, height: picture.height }));
    const wanted = (covers ? Math.max : Math.min)(width / page.width, height / page.height);
    const least = 1 / Math.min(page.width, page.height);
    const value = Math.min(Math.max(wanted, least), Math.sqrt(mostPixels / page.width / page.height));
    return using(new Resvg(svg, { ...options, fitTo: { mode: "zoom", value } }), (picture) =>
      using(picture.render(), (image) => {
        const reply = new Uint8Array(8 + 4 * image.width * image.height);
        new Int32Array(reply.buffer).set([image.width, image.height]);
        reply.set(image.pixels, 8);
        return reply;
      }),
    );
  }

  return {
    drawSvg(svg, width: number, height: number, covers: boolean) {
      try {
        return draw(svg, width, height, covers);
      } catch {
        return new Uint8Array();
      }
    },
  };
}

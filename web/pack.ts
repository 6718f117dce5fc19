// Puts the compiled program, its page and all that they need into single files in build/web. `./run web` runs this in
// the top folder, and names the toolchain's folder.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { type Piece, textOf, withPieces } from "./page/parts";

const toolchain = process.argv[2] ?? "";
const output = "build/web";
const icon = readFileSync("editor/art/icons/mimica.svg");

function piecesOf(part: string, bytes: Uint8Array | string): Piece[] {
  const size = 400_000;
  const packed = part === "brotli" ? gzipSync(bytes) : brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_LGWIN]: 24 } });
  return Array.from({ length: Math.ceil(packed.length / size) }, (_, index) => {
    const piece = packed.subarray(index * size, (index + 1) * size);
    return { part, size: piece.length, text: textOf(piece) };
  });
}

/** The libraries would use `import.meta.url` only to fetch what the page gives them. */
function script(name: string, target = "es2022", define: Record<string, string> = {}): string {
  const { outputFiles } = buildSync({ entryPoints: [`web/page/${name}.ts`], bundle: true, minify: true, write: false, target, define: { "import.meta.url": "undefined", ...define } });
  return outputFiles.map(({ text }) => text).join("");
}

/** The page with a program's scripts, and still with the mark for its parts. */
function pageWith(program: string, policy: string): string {
  const values: Record<string, string> = {
    policy,
    icon: `data:image/svg+xml;base64,${icon.toString("base64")}`,
    greeting: script("greeting", "es2015"),
    // Inside a script element, these would end it or change how it ends.
    program: `${readFileSync("build/wasm/bin/engine.js", "utf8")};\n${script(program)}`.replace(/<(?=\/script|!--)/gi, "\\x3c"),
  };
  return readFileSync("web/page/page.html", "utf8").replace(/{{(\w+)}}/g, (mark, name: string) => values[name] ?? mark);
}

function licences(): string {
  const own = `${toolchain}/prefix/share/licences`;
  const debian = ["fonts-open-sans", "libexpected-dev", "libfast-float-dev", "libutfcpp-dev"];
  const common = ["GPL-3", "LGPL-3", "LGPL-2.1", "Apache-2.0", "MPL-1.1", "MPL-2.0"];
  return [
    ["brotli-dec-wasm", "web/node_modules/brotli-dec-wasm/LICENSE-MIT.txt"],
    ...readdirSync(own).map((name) => [name, `${own}/${name}`]),
    ...debian.map((name) => [name, `/usr/share/doc/${name}/copyright`]),
    ...common.map((name) => [name, `/usr/share/common-licenses/${name}`]),
  ]
    .map(([name = "", path = ""]) => `======== ${name}\n\n${readFileSync(path, "utf8")}`)
    .join("\n");
}

const shared = [
  ...piecesOf("brotli", readFileSync("web/node_modules/brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm")),
  ...piecesOf("engine", readFileSync("build/wasm/bin/engine.wasm")),
  ...piecesOf("resvg", readFileSync("web/node_modules/@resvg/resvg-wasm/index_bg.wasm")),
  ...["Regular", "Semibold", "Bold"].flatMap((weight) =>
    piecesOf(`${weight}.ttf`, readFileSync(`/usr/share/fonts/truetype/open-sans/OpenSans-${weight}.ttf`)),
  ),
  ...piecesOf("licences", licences()),
];
const player = pageWith("player", "");
const studio = withPieces(pageWith("studio", " 'self'; manifest-src 'self'; worker-src 'self'"), [
  ...shared,
  ...piecesOf("studio-content", readFileSync("build/wasm/bin/content.rcc")),
  ...piecesOf("studio-player", player),
]);
const manifest = {
  name: "Mimica",
  start_url: "index.html",
  display: "standalone",
  background_color: "#eef0fa",
  icons: [{ src: "icon.svg", type: "image/svg+xml", sizes: "any" }],
};

mkdirSync(output, { recursive: true });
for (const [name, bytes] of Object.entries({
  "index.html": studio,
  "mimica.html": studio,
  "player.html": withPieces(player, shared),
  "offline.js": script("offline", "es2022", { version: `"${createHash("sha256").update(studio).digest("hex")}"` }),
  "manifest.json": JSON.stringify(manifest),
  "icon.svg": icon,
})) {
  writeFileSync(`${output}/${name}`, bytes);
}

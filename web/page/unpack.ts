import startBrotli, { decompress } from "brotli-dec-wasm/web";
import { packedPart } from "./parts";

let decoder: Promise<unknown> | undefined;

export async function unpack(part: string): Promise<Uint8Array<ArrayBuffer>> {
  const gunzipped = () => new Response(packedPart("brotli").stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  await (decoder ??= startBrotli({ module_or_path: gunzipped() }));
  return decompress(new Uint8Array(await packedPart(part).arrayBuffer())) as Uint8Array<ArrayBuffer>;
}

export async function unpackText(part: string): Promise<string> {
  return new TextDecoder().decode(await unpack(part));
}

// A page carries its files as parts: compressed with Brotli, written as text, and cut into pieces so that progress can be
// shown between them. The text has five characters for four bytes, where Base64 would need a fifteenth more room.
// Browsers give a script no Brotli decoder, so the part "brotli" is one, and is itself compressed with gzip.

export interface Piece {
  /** The name of the part that it belongs to. */
  part: string;
  /** How many bytes the text stands for. */
  size: number;
  text: string;
}

const base = 85;
const firstDigit = "#".charCodeAt(0);
/** This one is left out of the digits, since it could end the element. */
const lessThan = "<".charCodeAt(0);

export function textOf(bytes: Uint8Array): string {
  const padded = new Uint8Array(4 * Math.ceil(bytes.length / 4));
  padded.set(bytes);
  const digits = new Uint8Array((padded.length / 4) * 5);
  new Uint32Array(padded.buffer).forEach((word, index) => {
    for (let place = 4; place >= 0; --place, word = Math.floor(word / base)) {
      const digit = firstDigit + (word % base);
      digits[5 * index + place] = digit < lessThan ? digit : digit + 1;
    }
  });
  return new TextDecoder().decode(digits);
}

function bytesOf({ text, size }: Piece): Uint8Array<ArrayBuffer> {
  const words = new Uint32Array(text.length / 5);
  for (let index = 0; index < words.length; ++index) {
    let word = 0;
    for (let place = 0; place < 5; ++place) {
      const digit = text.charCodeAt(5 * index + place);
      word = word * base + (digit < lessThan ? digit : digit - 1) - firstDigit;
    }
    words[index] = word;
  }
  return new Uint8Array(words.buffer, 0, size);
}

/** Puts pieces into a page that still has the mark for them. */
export function withPieces(page: string, pieces: Piece[]): string {
  const elements = pieces.map(
    ({ part, size, text }, index) =>
      `<script type="application/octet-stream" data-part="${part}" data-size="${size}">${text}</` +
      `script><script>mimicaStatus.advance(${((index + 1) / pieces.length).toFixed(2)})</` +
      "script>",
  );
  return page.replace(/^{{parts}}$/m, () => elements.join("\n"));
}

export function piecesInPage(): Piece[] {
  return Array.from(document.querySelectorAll<HTMLElement>("script[data-part]"), ({ dataset, textContent }) => ({
    part: dataset["part"] ?? "",
    size: Number(dataset["size"]),
    text: textContent ?? "",
  }));
}

/** A part's bytes, still compressed. */
export function packedPart(part: string): Blob {
  return new Blob(piecesInPage().filter((piece) => piece.part === part).map(bytesOf));
}

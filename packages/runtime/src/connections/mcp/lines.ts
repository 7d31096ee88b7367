/** The number of bytes that are kept from each end of a line that is too long. */
const END_BYTES = 256;
const LINE_FEED = 0x0a;

export interface Line {
  /** If the line is too long, this holds only its two ends. */
  bytes: Buffer;
  isTooLong: boolean;
}

/** Splits a stream into lines, and never holds much more than `limit` bytes of one. */
export class LineSplitter {
  readonly #limit: number;
  #pieces: Buffer[] = [];
  #size = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** Yields the lines that this chunk completes. */
  *push(chunk: Buffer): Generator<Line> {
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end !== -1; end = chunk.indexOf(LINE_FEED, start)) {
      this.#add(chunk.subarray(start, end));
      const line = { bytes: Buffer.concat(this.#pieces), isTooLong: this.#size > this.#limit };
      this.#pieces = [];
      this.#size = 0;
      start = end + 1;
      yield line;
    }
    this.#add(chunk.subarray(start));
  }

  #add(piece: Buffer): void {
    this.#pieces.push(piece);
    this.#size += piece.length;
    if (this.#size > this.#limit) this.#pieces = [endsOf(Buffer.concat(this.#pieces))];
  }
}

export function endsOf(bytes: Buffer): Buffer {
  if (bytes.length <= 2 * END_BYTES) return bytes;
  return Buffer.concat([bytes.subarray(0, END_BYTES), bytes.subarray(-END_BYTES)]);
}

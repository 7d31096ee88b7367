/** What a process has opened. It is closed in the opposite order. */
export class Opened {
  readonly #parts: { close(): unknown }[] = [];
  #closing?: Promise<void>;

  keep<Part extends { close(): unknown }>(part: Part): Part {
    this.#parts.unshift(part);
    return part;
  }

  close(): Promise<void> {
    this.#closing ??= this.#closeAll();
    return this.#closing;
  }

  async #closeAll(): Promise<void> {
    for (const part of this.#parts) await part.close();
  }
}

/** Collects what a process opens, and closes it in reverse order. */
export class Disposables {
  readonly #resources: { close(): unknown }[] = [];
  #closing?: Promise<void>;

  add<Resource extends { close(): unknown }>(resource: Resource): Resource {
    this.#resources.unshift(resource);
    return resource;
  }

  close(): Promise<void> {
    this.#closing ??= this.#closeAll();
    return this.#closing;
  }

  async #closeAll(): Promise<void> {
    for (const resource of this.#resources) await resource.close();
  }
}

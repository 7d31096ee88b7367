/** Reuses an element while its inputs stay the same, so that React Flow renders only what changed. */
export class ElementCache<Element> {
  private kept = new Map<string, { inputs: unknown[]; element: Element }>();
  private earlier = this.kept;

  /** Forgets the elements that were not asked for since the last call. */
  nextRound(): void {
    [this.earlier, this.kept] = [this.kept, new Map()];
  }

  get(id: string, inputs: unknown[], make: () => Element): Element {
    const known = this.earlier.get(id);
    const isSame = known?.inputs.every((input, index) => input === inputs[index]);
    const entry = known && isSame ? known : { inputs, element: make() };
    this.kept.set(id, entry);
    return entry.element;
  }
}

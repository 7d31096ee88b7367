/** A binary heap that pops the item with the lowest `priority` first. */
export class Heap<Item extends { priority: number }> {
  private readonly items: Item[] = [];

  push(item: Item): void {
    let at = this.items.length;
    while (at > 0) {
      const parent = this.items[(at - 1) >> 1];
      if (!parent || parent.priority <= item.priority) break;
      this.items[at] = parent;
      at = (at - 1) >> 1;
    }
    this.items[at] = item;
  }

  pop(): Item | undefined {
    const [least] = this.items;
    const last = this.items.pop();
    if (!last || last === least) return least;
    let at = 0;
    for (;;) {
      const [left, right] = [this.items[2 * at + 1], this.items[2 * at + 2]];
      const child = left && right && right.priority < left.priority ? right : left;
      if (!child || child.priority >= last.priority) break;
      this.items[at] = child;
      at = 2 * at + (child === left ? 1 : 2);
    }
    this.items[at] = last;
    return least;
  }
}

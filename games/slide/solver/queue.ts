/** A binary heap of whole numbers, the least cost first. */
export class Queue {
  private readonly items: number[] = [];
  private readonly costs: number[] = [];

  push(item: number, cost: number): void {
    const { items, costs } = this;
    let at = items.length;
    for (let parent; at > 0 && costs[(parent = (at - 1) >> 1)] > cost; at = parent) {
      items[at] = items[parent];
      costs[at] = costs[parent];
    }
    items[at] = item;
    costs[at] = cost;
  }

  /** The queue must not be empty. */
  pop(): number {
    const { items, costs } = this;
    const [first] = items;
    const last = items.length - 1;
    let at = 0;
    for (let child = 1; child < last; at = child, child = 2 * at + 1) {
      if (child + 1 < last && costs[child + 1] < costs[child]) child++;
      if (costs[child] >= costs[last]) break;
      items[at] = items[child];
      costs[at] = costs[child];
    }
    items[at] = items[last];
    costs[at] = costs[last];
    items.pop();
    costs.pop();
    return first;
  }
}

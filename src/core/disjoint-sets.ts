/**
 * The numbers from 0 up to a count, in sets that can be joined: union by size, with path compression.
 * Joining has almost no branches, since a maze's would go either way at random and take most of the time.
 */
export class DisjointSets {
  /** A root is its own parent. */
  private readonly parents: Int32Array;
  /** Valid for roots. */
  private readonly sizes: Int32Array;

  constructor(count: number) {
    const parents = new Int32Array(count);
    for (let member = 0; member < count; member++) parents[member] = member;
    this.parents = parents;
    this.sizes = new Int32Array(count).fill(1);
  }

  /** The member that stands for the whole set. */
  rootOf(member: number): number {
    const { parents } = this;
    let root = member;
    while (parents[root] !== root) root = parents[root];
    parents[member] = root;
    return root;
  }

  sizeOf(member: number): number {
    return this.sizes[this.rootOf(member)];
  }

  /** False if the two were in one set already. */
  join(first: number, second: number): boolean {
    const { parents, sizes } = this;
    let one = parents[parents[first]];
    let other = parents[parents[second]];
    // Both climb at once, and each step on the way is pointed at its grandparent.
    while (((parents[one] ^ one) | (parents[other] ^ other)) !== 0) {
      one = parents[one] = parents[parents[one]];
      other = parents[other] = parents[parents[other]];
    }
    const apart = one !== other;
    const otherIsLarger = (sizes[one] - sizes[other]) >> 31;
    const larger = one ^ ((one ^ other) & otherIsLarger);
    const smaller = one ^ other ^ larger;
    sizes[larger] += sizes[smaller] & -apart;
    parents[smaller] = parents[first] = parents[second] = larger;
    return apart;
  }
}

import type { Cell } from "./grid.js";

const PAGE_BITS = 10;
export const PAGE_SIZE = 1 << PAGE_BITS;
const BLANK_PAGE = new Uint8Array(PAGE_SIZE);

/**
 * One changing byte per cell, 0 at first. Copies share their pages until one of them writes,
 * so an undo snapshot of a 1000x1000 map does not copy the map.
 */
export class Layer {
  private ownsPage: boolean[] = [];

  private constructor(private readonly pages: Uint8Array[]) {}

  static blank(area: number): Layer {
    return new Layer(new Array<Uint8Array>(Math.ceil(area / PAGE_SIZE)).fill(BLANK_PAGE));
  }

  get(cell: Cell): number {
    return this.pages[cell >> PAGE_BITS][cell & (PAGE_SIZE - 1)];
  }

  set(cell: Cell, value: number): void {
    const page = cell >> PAGE_BITS;
    if (this.ownsPage[page] !== true) {
      if (this.get(cell) === value) return;
      this.pages[page] = this.pages[page].slice();
      this.ownsPage[page] = true;
    }
    this.pages[page][cell & (PAGE_SIZE - 1)] = value;
  }

  copy(): Layer {
    this.ownsPage = [];
    return new Layer(this.pages.slice());
  }

  /** Visits, in order, each run of `PAGE_SIZE` cells that holds anything but zeros. */
  forEachUsedPage(visit: (index: number, bytes: Uint8Array) => void): void {
    this.pages.forEach((page, index) => {
      if (page !== BLANK_PAGE && !isAllZero(page)) visit(index, page);
    });
  }
}

function isAllZero(bytes: Uint8Array): boolean {
  for (let index = 0; index < bytes.length; index++) if (bytes[index] !== 0) return false;
  return true;
}

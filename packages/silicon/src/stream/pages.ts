import { PageMap } from "./page-map.ts";

const PAGE = 4096;
/** At a read of a file, Linux maps this many aligned pages at once. */
const FAULT_AROUND = 16;

enum Page {
  ANONYMOUS,
  FILE,
  /** Mapped with a neighbour. A write would still fault, to copy it. */
  READABLE,
  TOUCHED,
}

/** Which pages of one address space have been touched, and so fault no more. */
export class Pages {
  /** @internal The addresses of pages that were touched and have gone since, which a TLB may still hold. */
  readonly gone: number[] = [];
  private states = new PageMap();

  /** Says that a range has new contents or none, so that its pages fault again. `file` says that a file backs it. */
  renew(start: number, length: number, file = false): void {
    const [first, end] = [Math.ceil(start / PAGE), Math.ceil((start + length) / PAGE)];
    const state = file ? Page.FILE : Page.ANONYMOUS;
    this.states.update(
      first,
      end,
      () => state,
      (page, before) => {
        if (before === Page.TOUCHED) this.gone.push(page * PAGE);
      },
    );
  }

  /** @internal For the child of a fork, which has to fault in or copy each page for itself. */
  clone(): Pages {
    const copy = new Pages();
    copy.states = this.states.map((state) => (state === Page.ANONYMOUS ? state : Page.FILE));
    return copy;
  }

  /** @internal Says whether an access faults. */
  touch(address: number, writes: boolean): boolean {
    const { states } = this;
    const page = Math.floor(address / PAGE);
    const state = states.get(page);
    if (state === Page.TOUCHED) return false;
    states.set(page, Page.TOUCHED);
    if (state === Page.FILE && !writes) {
      const first = page - (page & (FAULT_AROUND - 1));
      states.update(first, first + FAULT_AROUND, (other) => (other === Page.FILE ? Page.READABLE : other));
    }
    return state !== Page.READABLE || writes;
  }
}

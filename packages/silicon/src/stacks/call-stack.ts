import { type BlockTable, outcomeOf } from "../stream/blocks.ts";
import { Bin, OUTCOMES } from "../stream/outcome.ts";
import { ARGUMENT_BYTES, Frames, RETURN_ADDRESS_BYTES } from "./frames.ts";
import { type Landing, ProcessStacks } from "./process-stacks.ts";

/** What lies this close below the used part of a thread's own stack is more of it, or its guard page. */
const GUARD_BYTES = 4096;

/** What to tell the user if {@link CallStack.lostOne}. */
export const LOST_STACK =
  "A coroutine's stack was moved or overwritten while it waited, and could not be told from others, so some of its work lacks its callers. For Go, set GODEBUG=gcshrinkstackoff=1.";

/** A thread is on it from a switch of stacks until it is known where to. */
const UNKNOWN = /* @__PURE__ */ new Frames(undefined, undefined, Int32Array.of(-2));

/**
 * One thread's true call stack, from its calls and its stack pointer: it needs no frame pointers and no unwind tables.
 * A frame lasts as long as its return address is on the stack, so a tail call takes its caller's place.
 */
export class CallStack {
  private frames = new Frames();
  /** The stack that the thread began on, and the lowest that its pointer has been seen there outside a call. */
  private home = this.frames;
  private floor = Number.POSITIVE_INFINITY;
  /** The last switch of stacks. */
  private left = this.frames;
  private pointer = 0;

  constructor(
    private readonly table: BlockTable,
    private readonly process = new ProcessStacks(table),
  ) {
    process.threads.add(this);
  }

  /**
   * A number of the user's that goes with the innermost frame. It is 0 on a stack that has just begun, and less than -1
   * until {@link arrive} is called.
   */
  get label(): number {
    return this.frames.labels[this.frames.depth] as number;
  }

  set label(label: number) {
    this.frames.labels[this.frames.depth] = label;
  }

  /** @internal The stack that it is on, or has only just left. */
  get held(): Frames {
    return this.frames === UNKNOWN ? this.left : this.frames;
  }

  /** Whether some stack of the process was moved or overwritten where it could not be followed, so that it has lost its callers. */
  get lostOne(): boolean {
    return this.process.lostOne;
  }

  /** The stack of a new thread of the same process. */
  sibling(): CallStack {
    return new CallStack(this.table, this.process);
  }

  /** The stack of the child of a fork, which has a table of its own. */
  fork(table: BlockTable): CallStack {
    const child = new CallStack(table, this.process.fork(table));
    child.frames = this.frames.copy();
    if (this.frames === this.home) [child.home, child.floor] = [child.frames, this.floor];
    return child;
  }

  /** The thread has exited. */
  end(): void {
    this.process.threads.delete(this);
  }

  /** Where each frame will return to, innermost first, and no more than `most` of them. */
  returnAddresses(most = Number.POSITIVE_INFINITY): number[] {
    const { frames, process } = this;
    return Array.from({ length: Math.min(frames.depth, most) }, (_, n) =>
      process.returnAddress(frames, frames.depth - n),
    );
  }

  /**
   * A word has been executed, and left the stack pointer there. Call it after every call and return, after an indirect
   * jump that comes with a new stack pointer, and for the block that a signal interrupts. For a block that does not
   * branch, a negated pointer says that the handler has returned. Says whether a frame began, which has no {@link label} yet.
   */
  follow(word: number, pointer: number): boolean {
    const { frames } = this;
    const outcome = this.outcome(word);
    if (outcome === Bin.RETURN) {
      if (frames.slots[frames.depth] === pointer - RETURN_ADDRESS_BYTES) {
        if (frames.depth > frames.unchecked) frames.depth--;
        else if (this.isHandler(frames.depth)) frames.unwindTo(frames.depth - 1);
        else this.leave(pointer);
      }
      // A handler returns into the stub that calls sigreturn, and its frame lasts until then.
      else if (!this.isHandler(frames.depth)) this.land(pointer);
      return false;
    }
    if (outcome !== Bin.CALL && outcome !== Bin.INDIRECT_CALL) return this.followRare(word, pointer);
    frames.push(word, pointer);
    return true;
  }

  /** Completes a switch of stacks, if the last word made one. It takes the next word to tell which stack that was to. */
  arrive(word: number): void {
    if (this.frames !== UNKNOWN) return;
    const { left, pointer, process } = this;
    const address = this.table.start(word >> 1);
    const slot = pointer - RETURN_ADDRESS_BYTES;
    const isParked = process.isParkedAt(slot);
    const isNear = Math.abs(slot - (left.slots[left.depth] as number)) < GUARD_BYTES;
    const isInPlace = slot === left.slots[left.depth];
    if ((isInPlace || (!isParked && isNear)) && process.returnAddress(left, left.depth) === address) {
      // The callee may have moved its return address, as V8's code does to add arguments or drop them.
      this.frames = left;
      left.unwindTo(left.depth - 1);
    } else if (!isParked && left === this.home && this.isBelowHome(pointer)) {
      // An interpreter, such as the JVM's, makes frames with no call.
      this.frames = left;
      this.floor = Math.min(this.floor, pointer);
    } else {
      process.lostOne ||= isInPlace;
      this.frames = this.switchedTo({ address, slot }, isInPlace);
      if (this.frames !== left) process.park(left);
    }
  }

  /** `wasMistaken` says that the thread has not been on the stack that it seemed to be on. */
  private switchedTo(landing: Landing, wasMistaken: boolean): Frames {
    const { left, pointer, process } = this;
    // A coroutine that starts does so at the top of a function.
    const goesOn = this.table.isReturnAddress(landing.address);
    const resumed = goesOn && process.resume(left, landing);
    if (resumed) return resumed;
    if (wasMistaken) return new Frames();
    if (this.isBelowHome(pointer)) return process.unpark(this.home);
    // Well inside a frame, it is most likely a longjmp or setcontext into a function that has since used alloca.
    const gone = goesOn ? left.firstGone(pointer) : 0;
    const isUnwound = gone > 1 && process.isInCaller([left, gone], landing);
    const frames = isUnwound ? left.copy(gone - 1) : new Frames();
    // The loader jumps to the program with no frame at all.
    if (left === this.home && (isUnwound || left.depth === 0)) this.home = frames;
    return frames;
  }

  private followRare(word: number, pointer: number): boolean {
    const { frames } = this;
    const kind = OUTCOMES[this.outcome(word)];
    if (kind !== "none") {
      const below = (frames.slots[frames.depth] as number) - pointer;
      if (kind === "indirect-jump" && !(below >= 0 && below <= ARGUMENT_BYTES)) this.land(pointer);
    } else if (pointer > 0) {
      frames.push(word, pointer - RETURN_ADDRESS_BYTES);
      return true;
    } else {
      let at = frames.depth;
      while (at > 0 && !this.isHandler(at)) at--;
      // A handler can push a return address, as Go's does to preempt. Its frame is then that of the call which it has made up.
      if (at > 0) frames.unwindTo(frames.slots[at] === -pointer ? at : at - 1);
    }
    return false;
  }

  /** Execution goes on with this stack pointer, and not in the caller of the innermost frame. */
  private land(pointer: number): void {
    const { frames } = this;
    const slot = pointer - RETURN_ADDRESS_BYTES;
    const gone = frames.firstGone(pointer);
    const gap = gone > 0 ? slot - (frames.slots[gone] as number) : Number.POSITIVE_INFINITY;
    if (gap === 0 || (gap <= ARGUMENT_BYTES && !this.process.isParkedAt(slot))) frames.unwindTo(gone - 1);
    else this.leave(pointer);
  }

  private leave(pointer: number): void {
    this.left = this.frames;
    this.frames = UNKNOWN;
    this.pointer = pointer;
  }

  /** Whether the pointer is on the thread's own stack, inside the innermost frame that is known there. */
  private isBelowHome(pointer: number): boolean {
    const slot = this.home.slots[this.home.depth] as number;
    return this.home.depth > 0 && pointer <= slot && pointer >= Math.min(slot, this.floor) - GUARD_BYTES;
  }

  private outcome(word: number): number {
    return outcomeOf(this.table.edges[word] as number);
  }

  private isHandler(at: number): boolean {
    return at > 0 && this.outcome(this.frames.sites[at] as number) === 0;
  }
}

import {
  type Accuracy,
  type Attr,
  hasBranchStack,
  isSampling,
  PERF_SAMPLE,
  PERF_TYPE,
  type PerfEvent,
  type Pmu,
  type Refusal,
  refuse,
} from "@pmukit/perf-core";

/** What a debug register watches. `uses` are the bits of `bp_type`: 1 to read, 2 to write and 4 to execute. */
export interface Breakpoint {
  readonly address: bigint;
  readonly length: bigint;
  readonly uses: number;
}

interface BreakpointHw {
  breakpoint: Breakpoint;
  count: number;
  /** The count at which the next sample is due. */
  due: number;
}
type BreakpointEvent = PerfEvent<BreakpointHw>;

const [WRITE, READ_WRITE, EXECUTE] = [2, 3, 4];
const DEBUG_REGISTERS = 4;
const USER_LIMIT = (1n << 47n) - 4096n;

/** Linux ignores a breakpoint's `config`, so that is where perf-core's attributes have its `bp_type`. */
export const breakpointOf = ({ config, config1, config2 }: Attr): Breakpoint => ({
  address: config1,
  length: config2,
  uses: Number(config),
});

function check({ address, length, uses }: Breakpoint, { attr, paranoid }: PerfEvent): Refusal | undefined {
  const invalid = (reason: string, fix: string): Refusal => refuse("EINVAL", "breakpoint", reason, fix);
  if (![WRITE, READ_WRITE, EXECUTE].includes(uses))
    return invalid("x86 watches writes, reads with writes, or execution", "Use one of those as bp_type");
  if (uses === EXECUTE ? length !== 8n : length === 0n || length & (length - 1n) || address & (length - 1n))
    return invalid(
      `no debug register covers ${length} bytes there`,
      "Align the address, and give code a length of 8",
    );
  if (length > 8n)
    return refuse("EOPNOTSUPP", "breakpoint", "a debug register covers at most 8 bytes", "Use several");
  if (address + length <= USER_LIMIT) return undefined;
  if (attr.exclude_kernel)
    return invalid("its address is the kernel's, which it excludes", "Use another address");
  return paranoid < 0
    ? undefined
    : refuse("EPERM", "breakpoint", "only root may watch the kernel's addresses", "Use another address");
}

/**
 * x86's debug registers, as `PERF_TYPE_BREAKPOINT` offers them. Silicon does not see addresses in time to stop at
 * them, so whatever executes the program looks out for each {@link watched} one, and reports a {@link hit}.
 */
export class BreakpointPmu implements Pmu<BreakpointHw> {
  readonly name = "breakpoint";
  readonly type = PERF_TYPE.BREAKPOINT;
  readonly kind = "software";
  readonly counters = [];
  readonly sysfs = { format: {}, events: {}, caps: {} };
  private readonly events = new Set<BreakpointEvent>();

  eventInit(event: BreakpointEvent): Refusal | undefined {
    if (hasBranchStack(event.attr))
      return refuse(
        "EOPNOTSUPP",
        "software-branches",
        "a breakpoint cannot sample branches",
        "Drop the branch stack",
      );
    // A register is set aside at once, and for good.
    if (this.rivalsOf(event) >= DEBUG_REGISTERS)
      return refuse(
        "ENOSPC",
        "breakpoint",
        `all ${DEBUG_REGISTERS} debug registers are taken`,
        "Close another breakpoint",
      );
    event.hw = { breakpoint: breakpointOf(event.attr), count: 0, due: event.period };
    const refusal = check(event.hw.breakpoint, event);
    if (!refusal) this.events.add(event);
    return refusal;
  }

  destroy(event: BreakpointEvent): void {
    this.events.delete(event);
  }

  add(): undefined {}
  del(): void {}
  start(): void {}
  stop(): void {}

  read({ hw }: BreakpointEvent): bigint {
    return BigInt(hw.count);
  }

  restartPeriod({ hw, period }: BreakpointEvent): void {
    hw.due = hw.count + period;
  }

  counterOf(): string {
    return "debug register";
  }

  accuracy({ hw, attr }: BreakpointEvent): Accuracy {
    return hw.breakpoint.address < USER_LIMIT && !attr.exclude_user ? "exact" : "absent";
  }

  /** What one of its events watches. A child task's copy watches what its original does. */
  watched(event: PerfEvent): Breakpoint {
    return ((event.parent ?? event) as BreakpointEvent).hw.breakpoint;
  }

  /** Has the event watch something else. */
  move(event: PerfEvent, breakpoint: Breakpoint): Refusal | undefined {
    const refusal = check(breakpoint, event);
    if (!refusal) (event as BreakpointEvent).hw.breakpoint = breakpoint;
    return refusal;
  }

  /** The running task has used what the event watches. `ip` is the instruction that is about to be executed. */
  hit(event: PerfEvent, ip: bigint): void {
    const { hw, attr, state } = event as BreakpointEvent;
    if (state !== "running" || attr.exclude_user) return;
    hw.count++;
    // As with software events, Linux samples every hit when samples are to state a fixed period.
    const period = attr.sample_type & PERF_SAMPLE.PERIOD && attr.sample_freq === 0 ? 1 : event.period;
    if (!isSampling(attr) || (period > 1 && hw.count < hw.due)) return;
    event.overflow({ ip, period, addr: this.watched(event).address });
    hw.due = hw.count + event.period;
  }

  /** The most registers that others can hold on a CPU where this event can run. */
  private rivalsOf({ task, cpu }: PerfEvent): number {
    const others = [...this.events];
    const tasks = task ? [task] : others.map((other) => other.task);
    const cpus = cpu >= 0 ? [cpu] : others.map((other) => other.cpu);
    let most = 0;
    for (const here of new Set(cpus))
      for (const owner of new Set(tasks)) {
        const held = others.filter(
          (other) => (other.cpu < 0 || other.cpu === here) && (!other.task || other.task === owner),
        );
        most = Math.max(most, held.length);
      }
    return most;
  }
}

import { BreakpointPmu, Bytes, CLOCK, type PerfFile, PerfSubsystem } from "@pmukit/perf-abi";
import type { Machine } from "@pmukit/perf-core";
import { boot, type Setup } from "@pmukit/perf-tool";
import { extendModel } from "@pmukit/silicon";
import type { TraceEvent } from "@pmukit/tracer";
import { cpuCalls } from "./cpu-calls.ts";
import { type Descriptor, Descriptors } from "./descriptors.ts";
import { eventCalls, type Kernel } from "./event-calls.ts";
import { Exchange } from "./exchange.ts";
import { Findings } from "./findings.ts";
import { Meter } from "./meter.ts";
import { type StandingOrders, standingOrders } from "./orders.ts";
import {
  answer,
  type Command,
  ORDER,
  type Orders,
  PASS,
  Request,
  system,
  type Talk,
  watch,
} from "./protocol.ts";
import { cgroupId, firstRealCpu, isAlive, isBusy, realCpus } from "./real-system.ts";
import { recordCalls } from "./record-calls.ts";
import { overflowSignal, type Signal, sending, sendPlainly, trapSignal } from "./signals.ts";
import { byNumber, type Service, SYSCALL } from "./syscalls.ts";
import { type DataMappingListener, type Member, Tasks } from "./tasks.ts";
import { captureState } from "./user-state.ts";
import { MachineView } from "./view/view.ts";

export interface ServerOptions {
  /** The machine that answers. */
  readonly setup: Setup;
  /** The program sees the model's machine, and not the real one, wherever it looks. */
  readonly showMachine?: boolean | undefined;
  /** Events that the silicon cannot count open and read 0. Otherwise they are refused. */
  readonly openUnmodelled?: boolean | undefined;
  /** The notes also say why each call was refused, and why an event never ran. */
  readonly explain?: boolean | undefined;
}

const LOOKOUT_MS = 100;
/** A `struct timespec` of half a millisecond. */
const NAP = new Bytes().u64(0).u64(500_000).contents;
const MOST_NAPS = 4000;

/** What the server keeps for a process that has asked it something. */
interface Client {
  /** The conversation that waits for a command's result. */
  talk: Talk<void> | undefined;
  standing: StandingOrders | undefined;
  /** That of its last orders. */
  generation: number;
  readonly meter: Meter;
}

/**
 * Answers a traced program's `perf_event_open` and all that follows from it, on a machine of its own. One serves one
 * run: give the tracer its {@link toolOptions}, give it every event of the trace, and then {@link close} it.
 * It also finds the program's mappings of data for a listener, and without a `setup` does nothing else.
 */
export class Server implements Kernel {
  readonly tasks: Tasks;
  readonly descriptors: Descriptors;
  readonly findings: Findings;
  private readonly exchange: Exchange;
  private readonly services: ReadonlyMap<number, Service>;
  private readonly clients = new Map<number, Client>();
  private signals: Signal[] = [];
  private readonly machine: () => Machine;
  /** The processes that were found gone at the last look, though they had not said that they end. */
  private missing = new Set<number>();
  private lookout: NodeJS.Timeout | undefined;
  private started: PerfSubsystem | undefined;
  private hasOpened = false;
  /** The bits of `ORDER` that every process has from its start. */
  private readonly constantFlags: number;

  constructor(options: Partial<ServerOptions>, onDataMapping?: DataMappingListener) {
    const { setup, showMachine = false } = options;
    const view = setup && showMachine ? new MachineView(setup, boot(withBreakpoints(setup))) : undefined;
    // A program that sees the real machine may ask for an event on each of its CPUs.
    const cpus = view?.machine.topology.cpus ?? realCpus();
    this.machine = () => {
      if (!setup) throw new Error("A server without a setup has no machine.");
      return view?.machine ?? boot({ ...withBreakpoints(setup), cpus: cpus.length, sockets: 1 });
    };
    this.constantFlags = onDataMapping ? ORDER.DATA_MAPPINGS : 0;
    this.exchange = new Exchange();
    this.findings = new Findings({ ...options, dataMappings: onDataMapping !== undefined });
    this.tasks = new Tasks(
      () => this.started,
      (file) => this.descriptors.find(file)?.asyncFd !== undefined,
      view ? 0 : firstRealCpu(),
      onDataMapping,
    );
    this.descriptors = new Descriptors(this.exchange.folder, (file) => {
      this.subsystem.close(file);
      this.tasks.closed(file);
    });
    const machineCalls = [
      view?.calls(this.exchange.folder) ?? {},
      eventCalls(this),
      cpuCalls(this.tasks, cpus, showMachine, () => {
        this.tasks.revise();
        this.exchange.announce();
      }),
    ];
    this.services = byNumber([...(setup ? machineCalls : []), recordCalls(this.tasks)]);
    this.exchange.post(this.services, view?.cpuid ?? []);
    // Each program then waits for orders before it starts, while what exec has mapped is read.
    if (this.constantFlags) this.exchange.announce();
  }

  get toolOptions(): string[] {
    return [`--serve=${this.exchange.folder}`];
  }

  /** Booted only when a program asks for an event, which most never do. */
  get subsystem(): PerfSubsystem {
    this.started ??= this.start();
    return this.started;
  }

  handle(event: TraceEvent): void {
    const { pid, tid } = event.thread;
    if (event.type === "request") {
      const caller = this.tasks.find(tid);
      if (caller) this.receive(new Request(event.bytes), caller);
      return;
    }
    // The call that maps a ring tells of it under its right name.
    if (event.type === "map" && this.descriptors.owns(event.mapping.path)) return;
    this.tasks.handle(event);
    if (event.type === "exec") {
      this.descriptors.unmapped(pid);
      this.descriptors.checkAll();
      this.clients.delete(pid);
    } else if (event.type === "exit" && pid === tid) {
      this.descriptors.processEnds(pid);
      this.clients.delete(pid);
      this.exchange.forget(pid);
    }
    if (event.type === "exec" || event.type === "exit") this.revise();
    this.observe();
  }

  /** Ends the serving. Gives sentences on whatever could mislead the user. */
  close(): string[] {
    clearInterval(this.lookout);
    this.descriptors.release();
    this.exchange.close();
    return this.findings.sentences();
  }

  opened(descriptor: Descriptor): void {
    this.descriptors.add(descriptor);
    this.tasks.opened(descriptor.file);
    this.findings.opened(descriptor.file);
    descriptor.file.listener = {
      wake: () => descriptor.wake(),
      signal: (last) => {
        const { owner, signal, asyncFd } = descriptor;
        if (owner?.id && asyncFd !== undefined)
          this.signals.push(overflowSignal(owner, signal, asyncFd, last));
      },
    };
    if (!this.hasOpened) this.exchange.announce();
    this.hasOpened = true;
  }

  revise(): void {
    this.tasks.revise();
    for (const descriptor of this.descriptors.all) descriptor.updateHangUp();
  }

  changed({ event, attr }: PerfFile, caller: Member): void {
    if (attr.inherit || event.task?.pid !== caller.thread.pid) this.exchange.announce();
  }

  /** A busy process hears the news only after its time slice, and until then it would go uncounted. */
  *awaitTargets({ event: { task, cpu } }: PerfFile, caller: Member): Talk<void> {
    const { generation } = this.exchange;
    const isBehind = (pid: number): boolean =>
      pid !== caller.thread.pid &&
      (this.clients.get(pid)?.generation ?? 0) < generation &&
      [...this.tasks.threadsOf(pid)].some(
        (member) => (task || member.cpu === cpu) && isBusy(member.thread.tid),
      );
    let behind = task ? [task.pid] : [...this.tasks.pids];
    for (let naps = 0; naps < MOST_NAPS; naps++) {
      behind = behind.filter(isBehind);
      if (behind.length === 0) return;
      yield system(SYSCALL.nanosleep, NAP, 0);
    }
  }

  private start(): PerfSubsystem {
    this.lookout = setInterval(() => {
      // What a process caused as it ended may find no traced thread to send it.
      for (const signal of this.signals.filter((due) => due.isOverdue)) sendPlainly(signal);
      this.signals = this.signals.filter((due) => !due.isOverdue).map((due) => ({ ...due, isOverdue: true }));
      this.endKilled();
    }, LOOKOUT_MS).unref();
    const monotonic = Number(process.hrtime.bigint());
    const real = 1e6 * Date.now();
    return new PerfSubsystem(this.machine(), {
      admit: (event) => this.findings.admit(event),
      refused: (name, refusal) => this.findings.refused(name, refusal),
      trap: (task, attr, address) => this.signals.push(trapSignal(task, attr, address)),
      cgroupId,
      callers: (ip) => this.tasks.callers(ip),
      epoch: (clock) => (clock === CLOCK.REALTIME || clock === CLOCK.TAI ? real : monotonic),
    });
  }

  /** A process that SIGKILL ends says nothing. It is given from one look to the next for its last blocks to arrive. */
  private endKilled(): void {
    for (const pid of this.missing)
      for (const { thread } of [...this.tasks.threadsOf(pid)].reverse())
        this.handle({ type: "exit", thread });
    const isGone = (pid: number): boolean =>
      ![...this.tasks.threadsOf(pid)].some(({ thread }) => isAlive(thread.tid));
    this.missing = new Set([...this.tasks.pids].filter(isGone));
  }

  private receive(request: Request, caller: Member): void {
    if (request.kind === "slept") this.tasks.sleep(caller);
    else if (request.kind === "hit") this.tasks.hit(caller, request.value, request.word(0));
    else if (request.kind === "unserved") this.findings.unserved(caller.thread.pid);
    else this.continueTalk(request, caller);
  }

  private continueTalk(request: Request, caller: Member): void {
    const { pid } = caller.thread;
    const client = this.clients.get(pid) ?? {
      talk: undefined,
      standing: undefined,
      generation: 0,
      meter: new Meter(),
    };
    this.clients.set(pid, client);
    if (request.kind !== "result") client.talk = this.converse(request, caller, client);
    const step = client.talk?.next(request);
    if (step?.done === false) this.exchange.send(pid, step.value);
    else client.talk = undefined;
  }

  private *converse(request: Request, caller: Member, client: Client): Talk<void> {
    const { pid, tid } = caller.thread;
    this.descriptors.checkAfterDeaths();
    this.tasks.run(caller);
    const reply = this.serve(request, caller);
    const last = "operation" in reply ? reply : yield* reply;
    // It may have moved, or have become watched.
    this.tasks.run(caller);
    this.observe();
    const due = this.signals.splice(0);
    for (const signal of due)
      yield sending(signal, tid, this.tasks.find(signal.to.id)?.thread.pid ?? signal.to.id);
    this.exchange.send(pid, last, yield* this.ordersFor(pid, client, request.budget), due.length > 0);
  }

  private serve(request: Request, caller: Member): Talk | Command {
    const { task, thread } = caller;
    if (request.kind === "call") return this.services.get(request.value)?.serve(request, caller) ?? PASS;
    if (request.kind === "stop")
      return task && this.started ? captureState(this.started, task, request) : PASS;
    if (!this.descriptors.allowsRdpmc(thread.pid)) return PASS;
    const value = task ? this.subsystem.rdpmc(task, request.value) : 0n;
    return value === undefined ? PASS : answer(value);
  }

  /** The model has moved on. */
  private observe(): void {
    if (!this.started) return;
    this.findings.observe(this.started.machine);
    this.descriptors.updatePages();
  }

  private *ordersFor(pid: number, client: Client, unspent: number): Talk<Orders> {
    const { generation } = this.exchange;
    const before = client.standing;
    client.generation = generation;
    if (client.standing?.changes !== this.tasks.changes) {
      const stops = this.descriptors.readsUnasked(pid) ? ORDER.STOP_AFTER_CALLS : 0;
      const forEvents = this.started ? ORDER.HAS_EVENTS | stops : 0;
      client.standing = standingOrders(pid, this.tasks, this.constantFlags | forEvents);
    }
    const { flags, cpu, timely, breakpoints } = client.standing;
    // Until it is first told, the child of a fork has its parent's watches.
    const hadNone = before ? before.breakpoints.size === 0 : !this.started;
    if (before !== client.standing && !(hadNone && breakpoints.size === 0)) yield watch(breakpoints);
    return { generation, flags, cpu, budget: client.meter.budget(timely, unspent) };
  }
}

/** A model that a driver package wrote by hand cannot be extended, and does without them. */
const withBreakpoints = ({ model, ...rest }: Setup): Setup => ({
  ...rest,
  model: "pmus" in model ? extendModel(model, { pmus: () => [new BreakpointPmu()] }) : model,
});

import {
  CallStack,
  type Core,
  LOST_STACK,
  type Needs,
  needsOf,
  type Quantity,
  rateOf,
} from "@pmukit/silicon";
import type { RunOptions, TracedThread, TraceEvent } from "@pmukit/tracer";
import { BY_REQUEST, type Profile, type ProfiledEvent, ProfileError, type Provenance } from "../profile.ts";
import { digestSources } from "../sources.ts";
import { chooseAddr2line } from "../symbols/addr2line.ts";
import { GeneratedCode } from "../symbols/generated-code.ts";
import { isCalled } from "../symbols/names.ts";
import { CUT_NAME } from "./chains.ts";
import { Collecting } from "./collecting.ts";
import { Contexts, ROOT } from "./contexts.ts";
import { Estimator } from "./estimator.ts";
import { Ledger } from "./ledger.ts";
import { MappedFiles } from "./mapped-files.ts";
import { MemoryMap } from "./memory-map.ts";
import { Places } from "./places.ts";
import { ProcessCounts, type Run } from "./process-counts.ts";
import { type Sampled, samplesOf } from "./samples.ts";
import { Steadiness, TELLING_SYSCALLS } from "./steadiness.ts";

/** An event, with what it counts in the silicon. */
export interface ProfiledQuantity extends ProfiledEvent {
  readonly quantity: Quantity;
}

export interface ProfilerOptions {
  /** Instructions unless given. */
  readonly events?: readonly ProfiledQuantity[] | undefined;
  /** The core whose models give the estimates. Exact events need none. */
  readonly core?: Core | undefined;
  /** Whether to charge each count to its whole call stack. */
  readonly stacks?: boolean | undefined;
  /** How many frames those stacks may have in all, before the rare ones are cut short. */
  readonly mostFrames?: number | undefined;
  /** Count only while one of these functions is on the stack. */
  readonly only?: readonly string[] | undefined;
  /** Whether the program's first CALLGRIND_TOGGLE_COLLECT turns counting off, and not on. */
  readonly firstToggleStops?: boolean | undefined;
  /** The one addr2line, binutils' or LLVM's, that is to read all lines. Otherwise each file gets the one in PATH that suits it. */
  readonly addr2line?: string | undefined;
}

/** What the profile is to say of its run. */
export interface RunFacts extends Pick<Provenance, "command" | "model" | "incomplete"> {
  readonly environment?: NodeJS.ProcessEnv | undefined;
  readonly notes?: readonly string[] | undefined;
}

interface Process {
  readonly counts: ProcessCounts;
  readonly collecting: Collecting;
}

interface Followed {
  readonly process: Process;
  readonly stack: CallStack | undefined;
  readonly estimator: Estimator | undefined;
}

/** Such a profile takes a few hundred megabytes to write or to read. */
const MOST_FRAMES = 60e6;

const INSTRUCTIONS: ProfiledQuantity = { name: "instructions", quantity: "instructions" };

/** Makes a {@link Profile} of one traced run. Give the tracer {@link tracing}, and this all of its events. */
export class Profiler {
  private readonly events: readonly ProfiledQuantity[];
  private readonly only: readonly string[];
  private readonly needs: Needs;
  private readonly run: Run;
  /** By the processes that made client requests, and by the others. */
  private readonly asked: Ledger;
  private readonly unasked: Ledger;
  private anyAsked = false;
  private lostStack = false;
  private readonly threads = new Map<TracedThread, Followed>();
  private readonly files: MappedFiles;
  private readonly steadiness = new Steadiness();
  private readonly began = Date.now();

  constructor(private readonly options: ProfilerOptions = {}) {
    const { events = [INSTRUCTIONS], only = [] } = options;
    const places = new Places();
    const isWanted = (place: number): boolean =>
      only.some((name) => isCalled(places.nameOf(place) ?? "", name));
    this.events = events;
    this.only = only;
    this.needs = needsOf(events.map(({ quantity }) => quantity));
    if (this.estimates && !options.core) throw new ProfileError("An estimate needs a core to make it.");
    this.files = new MappedFiles(chooseAddr2line(options.addr2line));
    this.run = {
      places,
      contexts: new Contexts(places, options.stacks === true),
      rates: events.map(({ quantity }) => (needsOf([quantity]).time ? undefined : rateOf(quantity))),
      isWanted: only.length > 0 ? isWanted : undefined,
    };
    this.asked = new Ledger(events.length);
    this.unasked = new Ledger(events.length);
  }

  /** The least that the tracer has to tell. */
  get tracing(): RunOptions {
    return {
      detail: this.followsCalls ? "calls" : this.estimates ? "blocks" : "tally",
      deferKinds: !this.followsCalls && this.events.every(({ quantity }) => quantity === "instructions"),
      ...(this.needs.caches && { addresses: "filtered" }),
      clientRequests: true,
      watchedSyscalls: TELLING_SYSCALLS,
    };
  }

  private get estimates(): boolean {
    return this.needs.predictor || this.needs.caches;
  }

  private get followsCalls(): boolean {
    return this.options.stacks === true || this.only.length > 0;
  }

  handle(event: TraceEvent): void {
    const { thread } = event;
    this.steadiness.handle(event);
    if (event.type === "exec") {
      if (event.previous) this.end(event.previous);
      const map = new MemoryMap(thread.table, new GeneratedCode(thread.pid, this.began));
      const collecting = new Collecting(this.options.firstToggleStops === true);
      this.add(thread, { counts: new ProcessCounts(this.run, thread.table, map), collecting });
    } else if (event.type === "fork") this.fork(event.parent, thread);
    else if (event.type === "exit") this.end(thread);
    else this.execute(event, this.threads.get(thread) as Followed);
  }

  /** Names the code, once the run is over. Throws an `InputError` if what was to be counted never ran. */
  async finish({
    command,
    model,
    environment = process.env,
    notes = [],
    incomplete,
  }: RunFacts): Promise<Profile> {
    const { places, contexts } = this.run;
    const { only, events } = this;
    const stacks = this.options.stacks === true;
    const located = await places.locate().finally(() => this.files.close());
    const names = new Set<string>();
    for (const { frames } of located.locations) for (const { name } of frames) names.add(name);
    for (const wanted of only) checkRan(wanted, [...names]);
    const charged = this.anyAsked ? this.asked : this.unasked;
    const { locations, samples, ...limits } = samplesOf(charged, contexts, located, {
      events: events.length,
      stacks,
      only,
      mostFrames: this.options.mostFrames ?? MOST_FRAMES,
    });
    if (samples.length === 0 && this.anyAsked && events.some(({ quantity }) => quantity === "instructions"))
      throw new ProfileError(
        `Nothing was counted: the program's client requests select no instruction${only.length > 0 ? ` of ${only.join(" or ")}` : ""}.`,
      );
    const paths = new Set<string>();
    for (const { frames } of locations) for (const { file } of frames) if (file) paths.add(file);
    return {
      command,
      model,
      events: events.map(({ name, estimate }) => ({ name, estimate })),
      stacks,
      only,
      environment: Object.fromEntries(
        Object.entries(environment).map(([name, value = ""]) => [name, value.length]),
      ),
      sources: digestSources(paths),
      unsteady: this.steadiness.findings(
        (pattern) => [...names].some((name) => pattern.test(name)),
        [...command, ...Object.entries(environment).map(([name, value]) => `${name}=${value}`)],
      ),
      ...(incomplete && { incomplete }),
      notes: [...notes, ...this.notes(limits)],
      locations,
      samples,
    };
  }

  private notes({ rare, mayMissTailCalls }: Pick<Sampled, "rare" | "mayMissTailCalls">): string[] {
    return [
      ...(this.anyAsked ? [BY_REQUEST] : []),
      ...(rare > 0
        ? [
            `There are too many stacks to keep. Under a call with less than ${100 * rare}% of every event, the frames between are ${CUT_NAME}. Own counts are whole.`,
          ]
        : []),
      ...(this.options.stacks && this.run.contexts.folded && rare === 0
        ? ["The deepest recursion is folded in the call stacks. Each function's counts are still whole."]
        : []),
      ...(mayMissTailCalls
        ? [
            "A function to be counted was inlined far down a chain of tail calls, so a tail call from it is not counted. Mark it noinline.",
          ]
        : []),
      ...(this.lostStack ? [LOST_STACK] : []),
      ...this.files.notes(),
    ];
  }

  private execute(event: TraceEvent, { process, stack, estimator }: Followed): void {
    const { counts, collecting } = process;
    if (event.type === "blocks") {
      const counted = collecting.counts(event.thread);
      const cells = estimator?.cellsFor(event.words.length);
      counts.cells.follow(event.words, stack, counted, event.marks, cells);
      estimator?.execute(event.words, event.accesses, counted);
    } else if (event.type === "tally") {
      if (collecting.counts(event.thread)) counts.cells.tally(ROOT, event.words, event.counts);
    } else if (event.type === "client-request") {
      estimator?.release();
      const effect = collecting.request(event.code, event.thread);
      this.anyAsked ||= collecting.asked;
      if (effect !== "keep") counts.settle(effect === "dump" ? this.asked : undefined);
    } else if (event.type === "map") {
      counts.map.add(event.mapping, event.firstBlock, this.files.of(event.mapping));
    }
  }

  private add(thread: TracedThread, process: Process, stack?: CallStack): void {
    const { core } = this.options;
    this.threads.set(thread, {
      process,
      stack: stack ?? (this.followsCalls ? new CallStack(thread.table) : undefined),
      estimator:
        core && this.estimates ? new Estimator(thread.table, process.counts, core, this.events) : undefined,
    });
  }

  private fork(parent: TracedThread, thread: TracedThread): void {
    const { process, stack } = this.threads.get(parent) as Followed;
    if (thread.pid === parent.pid) {
      this.add(thread, process, stack?.sibling());
      return;
    }
    const counts = new ProcessCounts(this.run, thread.table, process.counts.map.fork(thread.table));
    this.add(
      thread,
      { counts, collecting: process.collecting.fork(parent, thread) },
      stack?.fork(thread.table),
    );
  }

  /** A process's first thread is the last to end. */
  private end(thread: TracedThread): void {
    const { process, stack, estimator } = this.threads.get(thread) as Followed;
    estimator?.end();
    stack?.end();
    this.lostStack ||= stack?.lostOne === true;
    this.threads.delete(thread);
    if (thread.pid === thread.tid)
      process.counts.settle(process.collecting.asked ? this.asked : this.unasked);
  }
}

/** Counting nothing would pass any gate, so it is an error. */
function checkRan(wanted: string, names: readonly string[]): void {
  if (names.some((name) => isCalled(name, wanted))) return;
  const like = names.filter((name) => name.toLowerCase().includes(wanted.toLowerCase())).slice(0, 5);
  const hint =
    like.length > 0
      ? `These did: ${like.join("; ")}.`
      : "If it was inlined or the program is stripped, build with -g so that it has a name.";
  throw new ProfileError(`No function named ${wanted} ran. ${hint}`);
}

import { type CpuClue, fitsClue, type HostReading, otherMachine, readHost } from "@pmukit/host";
import {
  type BootOptions,
  completeHost,
  type Host,
  InputError,
  isInputError,
  type Model,
} from "@pmukit/perf-core";
import { type Excerpt, type Setup, stripLog } from "@pmukit/perf-tool";
import type { Source, Sources } from "../types.ts";

/** All that can be said of a machine. A fact given here outranks one in any text. */
export interface MachineRequest extends BootOptions {
  /** The CPU. Without it, `cpu` or the texts must name one that `registry` knows. */
  readonly model?: Model | undefined;
  readonly registry?: { find(description: string): Model } | undefined;
  /** What `pmukit capture` printed, or any text with such facts. */
  readonly machine?: string | undefined;
  /** Captures the host that this runs on. It is asked only if no CPU is named anywhere. */
  readonly thisHost?: ((cpuOnly: boolean) => Promise<string>) | undefined;
}

/** How to use the facts that are found. */
export interface ChoiceOptions {
  /** A paste, whose facts count too. */
  readonly excerpt?: Excerpt | undefined;
  /**
   * What to take from this host, or from a cloud type: `all` unless given. A command that stands in for a missing PMU
   * takes only the `cpu`. With `if-pmu` it takes all, unless there is no PMU.
   */
  readonly host?: "all" | "if-pmu" | "cpu" | undefined;
}

export interface ChosenMachine {
  /** To boot. Its two CPUs stand for however many there are. */
  readonly setup: Setup;
  /** All that is known, at its true size. */
  readonly facts: Host;
  readonly sources: Sources;
  /** How the machine was picked, as sentences to show, where that could surprise. */
  readonly notice: string | undefined;
}

/** Stands in for a host that no model matches, where any PMU is better than none. */
const RECENT_MODEL = "sapphirerapids";

const P_CORE_COUNTERS = 8;

/** What a description says of the PMU that Linux found, which does not hold for another CPU or outside that guest. */
const PMU_FACTS: readonly string[] = [
  ..."hasPmu generalCounters fixedCounters pmuVersion fullWidthCounters coreTypes eventFilter".split(" "),
  ..."pebs ibs bts lbr brs topdown sharedRegisters tsx tsxTakesCounter3".split(" "),
];

/** It leaves out every fact with no value, too. */
const omit = <T extends Host>(host: T, keys: readonly string[]): T =>
  Object.fromEntries(
    Object.entries(host).filter(([key, value]) => value !== undefined && !keys.includes(key)),
  ) as T;

export const lacksECores = ({ coreTypes }: Host): boolean => coreTypes?.[1] === 0;

/** A host with some facts changed. To enter or leave a guest, or to gain a PMU, drops what was known of the old PMU. */
export function withSettings<T extends Host>(host: T, settings: Host): T {
  const moves = host.guest !== undefined && settings.guest === !host.guest;
  const gainsPmu = host.hasPmu === false && settings.hasPmu === true;
  const stale = moves ? [...PMU_FACTS, "hypervisor"] : gainsPmu ? PMU_FACTS : [];
  // A part that has no E-cores has none wherever it runs.
  const kept = lacksECores(host) && { coreTypes: host.coreTypes };
  return { ...omit(host, stale), ...kept, ...omit(settings, []) };
}

/** Facts, each with where it came from. What is added later outranks what was there. */
class Facts {
  host: Host = {};
  private readonly origins: Record<string, Source> = {};

  add(host: Host, source: Source): void {
    this.host = withSettings(this.host, host);
    for (const key of Object.keys(omit(host, []))) this.origins[key] = source;
  }

  get sources(): Sources {
    return Object.fromEntries(Object.entries(this.origins).filter(([key]) => key in this.host));
  }
}

const NOTHING: HostReading = { host: {}, assumed: [], notes: [] };
const onlyCpu = (note: string): HostReading => ({ ...NOTHING, notes: [note] });
const read = (text: string | undefined): HostReading => (text?.trim() ? readHost(text) : NOTHING);

function tryFind({ registry }: MachineRequest, cpu: string | undefined): Model | undefined {
  try {
    return cpu === undefined ? undefined : registry?.find(cpu);
  } catch (error) {
    if (isInputError(error)) return undefined;
    throw error;
  }
}

const NAME_IT = "Name the CPU with --model, or add what lscpu prints.";

/** The model of a CPU that the request or a text names. A text's is no slip of the user's, so the error says whose it is. */
function find({ registry, cpu: given }: MachineRequest, cpu: string): Model | undefined {
  try {
    return registry?.find(cpu);
  } catch (error) {
    if (given !== undefined || !isInputError(error)) throw error;
    throw new InputError(
      `${error.message} That CPU is the one in the text. To answer for another, give --model.`,
    );
  }
}

/**
 * Works out the machine. In falling rank: the request's own facts, what a paste's commands set, the `machine` text,
 * the name of the CPU, and the paste's other facts. If none of them names a CPU, this host's facts come last,
 * unless a text shows that it is of another machine: that is an `InputError`.
 */
export async function chooseMachine(
  request: MachineRequest,
  { excerpt, host: use = "all" }: ChoiceOptions = {},
): Promise<ChosenMachine> {
  const { model: given, registry, machine, thisHost, variants, cpu: name, ...own } = request;
  const [pasted, captured] = [read(excerpt?.facts), read(machine && stripLog(machine))];
  if (machine !== undefined && Object.keys(captured.host).length === 0 && !captured.clues)
    throw new InputError(
      "The machine's description holds no fact that is known. Make one with: pmukit capture",
    );
  // A name can say more than the CPU: a cloud type is a guest, and lscpu gives the threads of a core.
  const plain = tryFind(request, name);
  const isPlain = [plain?.name, ...(plain?.aliases ?? [])].some(
    (known) => known?.toLowerCase() === name?.toLowerCase(),
  );
  const byName = isPlain ? NOTHING : read(name);
  const cpu = plain ? name : (byName.host.cpu ?? name ?? captured.host.cpu ?? pasted.host.cpu);
  const named = given ?? (cpu === undefined ? undefined : find(request, cpu));
  const { model, ...here } = named ? { model: named, ...NOTHING } : await thisMachine(request, use);
  const against = ({ clues }: HostReading): CpuClue | undefined =>
    clues?.find((clue) => !fitsClue(model, clue));
  const foreign = named ? undefined : (against(captured) ?? against(pasted));
  if (foreign) throw new InputError(`${otherMachine(foreign, `this host (${model.name})`)} ${NAME_IT}`);

  const ofThisCpu = (reading: HostReading): HostReading => {
    const other = tryFind(request, reading.host.cpu);
    const clue = other ? undefined : against(reading);
    if (!clue && (other ?? model).name === model.name) return reading;
    const seen = clue ? `shows ${clue.shows}` : `describes ${other?.name}`;
    const note = `The text ${seen}, but this answer is for ${model.name}.`;
    return { ...reading, onePmu: false, host: omit(reading.host, PMU_FACTS), notes: [note] };
  };
  // Whoever pasted their perf_event_paranoid need not be who runs this.
  const quotesParanoid = (excerpt?.settings.paranoid ?? captured.host.paranoid) !== undefined;
  const readings = [
    quotesParanoid ? { ...here, host: omit(here.host, ["root"]) } : here,
    ofThisCpu(pasted),
    usable(byName, use),
    ofThisCpu(captured),
  ];
  const facts = new Facts();
  for (const { host, assumed } of readings)
    facts.add(Object.fromEntries(assumed.map((key) => [key, host[key]])), "assumed");
  for (const { host, assumed } of readings) facts.add(omit(host, assumed), "read");
  const notes = readings.flatMap((reading) => reading.notes);
  if ((model.coreTypes ?? 1) > 1 && readings.some(({ onePmu }) => onePmu)) {
    notes.push(
      `The machine has the PMU cpu, where a Linux that knows ${model.name} has cpu_core and cpu_atom. So it has only generic and raw events.`,
    );
    // That PMU has the counters that all the cores have.
    if (lacksECores(facts.host) && !facts.host.guest && !facts.host.generalCounters)
      facts.add({ generalCounters: P_CORE_COUNTERS }, "assumed");
    facts.add({ coreTypes: [facts.host.cpus ?? 2] }, "read");
  }
  // Distributions ship perf with their kernel.
  if (facts.host.kernel === undefined) facts.add({ kernel: facts.host.perf }, "assumed");
  // Root's prompt is news only where the rest points to a user.
  const { root, ...sysctls } = excerpt?.settings ?? {};
  facts.add(sysctls, "read");
  if (!completeHost(facts.host).root) facts.add({ root }, "read");
  facts.add({ ...own, cpu: given || name ? model.name : undefined }, "given");

  // More CPUs would give the same shares, only more slowly.
  const size = { cpus: own.cpus ?? (facts.host.coreTypes ? 2 : undefined), sockets: own.sockets };
  const setup = { ...omit({ ...facts.host, ...size, cpu: model.name }, []), variants, model };
  return {
    setup,
    facts: facts.host,
    sources: facts.sources,
    notice: notes.join(" ") || undefined,
  };
}

/** As much of what a CPU's name says as the command is to use. */
function usable(reading: HostReading, use: ChoiceOptions["host"]): HostReading {
  if (use === "cpu")
    return lacksECores(reading.host) ? { ...NOTHING, host: { coreTypes: reading.host.coreTypes } } : NOTHING;
  return use === "if-pmu" && reading.host.hasPmu === false
    ? onlyCpu("That machine has no PMU, so only its CPU is taken.")
    : reading;
}

async function thisMachine(
  request: MachineRequest,
  use: ChoiceOptions["host"],
): Promise<HostReading & { model: Model }> {
  const { registry, thisHost } = request;
  if (!registry || !thisHost)
    throw new InputError("No CPU is named. Name one, or paste what lscpu prints with the command.");
  const reading = read(await thisHost(use === "cpu"));
  const { cpu, hasPmu } = reading.host;
  const model = tryFind(request, cpu);
  const another = "Name another with --model or --machine.";
  if (!model) {
    const unknown = `This host's CPU${cpu ? `, ${cpu},` : ""} is unknown`;
    if (use !== "cpu")
      throw new InputError(`${unknown}. Name a CPU with --model; "pmukit list models" shows them all.`);
    return {
      model: registry.find(RECENT_MODEL),
      ...onlyCpu(`${unknown}, so ${RECENT_MODEL} stands in. ${another}`),
    };
  }
  if (use === "cpu")
    return { model, ...onlyCpu(`${model.name} is this host's CPU. Name another with --model.`) };
  if (use === "if-pmu" && hasPmu === false)
    return {
      model,
      ...onlyCpu(`This host has no PMU, so only its CPU, ${model.name}, is taken. ${another}`),
    };
  return { model, ...reading, notes: [`The machine is this host. ${another}`] };
}

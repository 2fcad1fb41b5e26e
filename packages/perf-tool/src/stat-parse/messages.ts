/** What each kind of message looks like, in the words of perf 6.1 to 7.3. The first that matches a line is its kind. */
const FORMS = [
  ["access", /perf_event_paranoid setting is (?<paranoid>-?\d+)|^The current value is (?<old>-?\d+):/],
  [
    "access",
    /^Access to performance monitoring|^You may not have permission to collect|^No permission to enable (?<event>\S+)/,
  ],
  ["no-branch-stack", /^(?<event>\S+): PMU Hardware or event type doesn't support branch stack/],
  ["no-sampling", /^(?:(?<event>\S+): )?PMU Hardware doesn't support sampling/],
  ["no-precise", /^'precise' request may not be supported/],
  ["invalid-per-thread", /^(?:Invalid|Unsupported) event \((?<event>.+)\) in per-thread mode/],
  ["not-supported", /^(?:The )?(?<event>\S+) event is not supported/],
  [
    "open-failed",
    /^The sys_perf_event_open\(\) syscall (?:returned with (?<errno>\d+) .*|failed) for event \((?<event>.+)\)/,
  ],
  [
    "open-failed",
    /^Failure to open event '(?<event>.+?)' on PMU|^Cannot collect data source with the load latency/,
  ],
  [
    "unknown-event",
    /^Unable to find (?:PMU or )?event on a PMU of '(?<event>.+)'|\\___ (?:parser error|Cannot find PMU)/,
  ],
  ["unknown-term", /\\___ unknown term/],
  [
    "unknown-metric",
    /^Cannot find metric or group `(?<event>.+)'|^Topdown requested but the topdown metric groups/,
  ],
  ["unknown-option", /^Error: unknown (?:option|switch) `/],
  ["watchdog-hint", /^Some events weren't counted\. Try disabling the NMI watchdog/],
  ["mixed-group", /^The events in group usually have to be from the same PMU/],
  ["regrouped", /^WARNING: events were regrouped to match PMUs/],
  ["recorded", /\[ perf record: Captured and wrote/],
  [
    "other-error",
    /^(?:Too many events are opened|No supported events found|Failure to open any events|The PMU .*counters are busy)/,
  ],
] as const;

/** Something that perf said besides its counts. */
export interface PerfMessage {
  /** `access` is the refusal under `perf_event_paranoid`, and `recorded` says that `perf record` wrote its file. */
  readonly kind: (typeof FORMS)[number][0];
  /** The event or metric that it names, as perf spells it there. */
  readonly event: string | undefined;
  /** The value of `perf_event_paranoid` that it quotes. */
  readonly paranoid: number | undefined;
  readonly errno: number | undefined;
  /** Where it stands in the input, from 1. */
  readonly line: number;
  readonly text: string;
}

const LONGEST_MESSAGE = 1000;

/** perf's messages among the lines, in order. A refusal of access, which takes many lines, is one. */
export function findMessages(lines: readonly string[]): PerfMessage[] {
  const messages: PerfMessage[] = [];
  for (const [at, raw] of lines.entries()) {
    const text = raw.slice(0, LONGEST_MESSAGE).trim().replace(/\s+/g, " ").replaceAll("’", "'");
    // A paste may have joined the word to the line under it.
    const bare = text.replace(/^(?:Error|Warning): (?=[A-Z]|\S+: PMU)/, "");
    const [kind, form] = FORMS.find(([, pattern]) => pattern.test(bare)) ?? [];
    if (!kind || !form) continue;
    const { event, errno, old, paranoid = old } = form.exec(bare)?.groups ?? {};
    const number = (digits: string | undefined): number | undefined => (digits ? Number(digits) : undefined);
    const last = messages.at(-1);
    if (kind === "access" && last?.kind === kind && last.paranoid === undefined)
      messages.splice(-1, 1, { ...last, event: last.event ?? event, paranoid: number(paranoid) });
    else messages.push({ kind, event, paranoid: number(paranoid), errno: number(errno), line: at + 1, text });
  }
  return messages;
}

import type { State } from "./state.ts";

/** A command on a machine, with a caption. */
export interface Example {
  readonly id: string;
  readonly question: string;
  readonly caption: string;
  readonly model: string;
  readonly command: string;
  readonly alongside?: string;
  /** The variants that answer the question otherwise than Linux does. */
  readonly variants?: readonly string[];
  /** Whether the effect shows only in samples, which a replay then supplies. */
  readonly samples?: true;
}

/** An entry in the list of examples. A thread may have asked several questions. */
export interface Topic {
  readonly title: string;
  readonly detail: string;
  readonly examples: readonly [Example, ...Example[]];
}

const FIRST: Example = {
  id: "rotation",
  question: "Why is nothing at 100%?",
  caption: "With more events than counters, Linux rotates them at each tick and perf scales the counts up.",
  model: "skylakex",
  command:
    "perf stat -e cycles,instructions,branches,branch-misses,cache-references,cache-misses,L1-dcache-loads,L1-dcache-load-misses ./app",
};

const everyday = (title: string, detail: string, example: Example): Topic => ({
  title,
  detail,
  examples: [example],
});

export const EVERYDAY: readonly Topic[] = [
  everyday("Events take turns", "Skylake", FIRST),
  everyday("The watchdog takes a counter", "Skylake", {
    id: "watchdog",
    question: "Why <not counted>, with no error?",
    caption: "This group fits an empty PMU. But the PMU is not empty.",
    model: "skylakex",
    command:
      "perf stat -e '{br_inst_retired.near_call,br_inst_retired.near_taken,br_inst_retired.not_taken,cycles,cycles}' ./app",
  }),
  everyday("Top-down, level 3", "Sapphire Rapids", {
    id: "topdown",
    question: "Why do metrics get so little time?",
    caption:
      "perf makes a group for nearly every metric. Apply the fix that regroups them to see the planner’s answer.",
    model: "sapphirerapids",
    command: "perf stat -M TopdownL3 ./app",
  }),
  everyday("A group that is too big", "Zen 4", {
    id: "big-group",
    question: "Why does this group not open?",
    caption: "The members of a group must all be on the PMU at once.",
    model: "amdzen4",
    command:
      "perf stat -e '{cycles,instructions,branches,branch-misses,cache-references,cache-misses,stalled-cycles-frontend}' ./app",
  }),
  everyday("Two kinds of core", "Alder Lake", {
    id: "hybrid",
    question: "Why is each event there twice?",
    caption: "perf opens it once for each kind of core. The task is taken to stay on a P-core.",
    model: "alderlake",
    command: "perf stat -e cycles,instructions,branch-misses ./app",
  }),
];

export const THREADS: readonly Topic[] = [
  {
    title: "The LBR across switches",
    detail: "2010",
    examples: [
      {
        id: "lbr-counter",
        question: "Is the LBR a counter?",
        caption: "In Linux it is not: events with equal filters share it.",
        model: "skylakex",
        command: "perf record -b -e cycles,branches ./app",
        variants: ["lbr-pseudo-counter"],
      },
      {
        id: "lbr-scope",
        question: "May CPU-wide and per-task users coexist?",
        caption: "In Linux they may. Another perf is already recording branches on every CPU.",
        model: "skylakex",
        command: "perf record -b -e cycles ./app",
        alongside: "perf record -a -b",
        variants: ["lbr-one-scope"],
      },
      {
        id: "lbr-stale",
        question: "What does a task find in it?",
        caption: "Linux wipes it at a switch. Task 0 runs a loop at 0x1000, then task 1 runs one at 0x2000.",
        model: "sapphirerapids",
        command: "perf record -C 0 -j any,u -e branches -c 5",
        variants: ["lbr-keep-stale"],
        samples: true,
      },
    ],
  },
  {
    title: "PDIR on Sandy Bridge",
    detail: "2012",
    examples: [
      {
        id: "pdir",
        question: "Should PDIR have the PMU to itself?",
        caption: "Its samples are evenly spread only then. Linux puts it on counter 1 and does no more.",
        model: "sandybridge",
        command: "perf record -e inst_retired.prec_dist:pp ./app",
        variants: ["snb-pdir-exclusive"],
      },
    ],
  },
  {
    title: "CYCLE_ACTIVITY on Broadwell",
    detail: "2015",
    examples: [
      {
        id: "bdw-umask",
        question: "Which unit masks need counter 2?",
        caption:
          "Linux holds all that have bit 3 to it. Before that, shares looked better but one event strayed.",
        model: "broadwell",
        command: "perf stat -e cycle_activity.stalls_l1d_pending,cycle_activity.cycles_l1d_pending ./app",
        variants: ["bdw-exact-umask"],
      },
      {
        id: "bdw-cmask",
        question: "Should the counter mask matter?",
        caption: "To match it too would change nothing for a listed event, and free the unlisted ones.",
        model: "broadwell",
        command: "perf stat -e r08a3 ./app",
        variants: ["bdw-match-cmask"],
      },
    ],
  },
  {
    title: "Branch Monitoring",
    detail: "2017, never merged",
    examples: [
      {
        id: "bm-owners",
        question: "Whose are the two counters?",
        caption: "After review, each task got two. Another task is already using both of its own.",
        model: "cannonlake",
        command: "perf stat -e intel_bm/ret-misp/ ./app",
        alongside: "perf stat -e intel_bm/rets/,intel_bm/far-branch/ ./other",
        variants: ["bm-global-owners"],
      },
    ],
  },
  {
    title: "AMD’s branch sampling",
    detail: "2022",
    examples: [
      {
        id: "brs-event",
        question: "May any event sample branches?",
        caption: "Linux allows only retired taken branches. An earlier version of the series allowed any.",
        model: "amdzen3",
        command: "perf record -b -e cpu/branch-brs/,cycles -c 100003 ./app",
        variants: ["brs-any-event"],
      },
      {
        id: "brs-counter",
        question: "Must it be counter 0?",
        caption: "The hardware can watch any counter, but Linux names counter 0 and moves the watchdog away.",
        model: "amdzen3",
        command: "perf record -b -e cpu/branch-brs/ -c 100003 ./app",
        variants: ["brs-any-counter"],
      },
    ],
  },
];

export const stateOf = ({ id, model, command, alongside }: Example): State => ({
  commands: [command],
  run: 0,
  model,
  variants: [],
  alongside: alongside ? [alongside] : [],
  example: id,
});

/** What an address with no fragment shows. */
export const START: State = stateOf(FIRST);

export const topicOf = (id: string | undefined): Topic | undefined =>
  [...EVERYDAY, ...THREADS].find(({ examples }) => examples.some((example) => example.id === id));

export const exampleOf = (id: string | undefined): Example | undefined =>
  topicOf(id)?.examples.find((example) => example.id === id);

/** The caption to keep once the command has changed. A thread's still holds, and has its switch. */
export const afterChange = (id: string | undefined): string | undefined =>
  exampleOf(id)?.variants ? id : undefined;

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
  caption:
    "A CPU has only a few counters. With more events than counters, Linux gives them turns, changing at each timer tick, and perf scales each count up to estimate the whole run.",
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
    caption:
      "Events in braces form a group, which runs whole or not at all. This one would fit if every counter were free, but Linux’s lockup detector, the NMI watchdog, keeps one for itself.",
    model: "skylakex",
    command:
      "perf stat -e '{br_inst_retired.near_call,br_inst_retired.near_taken,br_inst_retired.not_taken,cycles,cycles}' ./app",
  }),
  everyday("Top-down, level 3", "Sapphire Rapids", {
    id: "topdown",
    question: "Why do metrics get so little time?",
    caption:
      "A metric is a formula over several events, which must be counted together. perf makes a group for nearly every metric, and the groups take turns. Apply the fix that regroups them to get fewer, fuller groups.",
    model: "sapphirerapids",
    command: "perf stat -M TopdownL3 ./app",
  }),
  everyday("A group that is too big", "Zen 4", {
    id: "big-group",
    question: "Why does this group not open?",
    caption:
      "Events in braces must all be on counters at once. This group has seven events, and Zen 4 has six counters.",
    model: "amdzen4",
    command:
      "perf stat -e '{cycles,instructions,branches,branch-misses,cache-references,cache-misses,stalled-cycles-frontend}' ./app",
  }),
  everyday("Two kinds of core", "Alder Lake", {
    id: "hybrid",
    question: "Why is each event there twice?",
    caption:
      "This CPU has fast P-cores and small E-cores, with different counters, so perf opens each event once for each kind. Here the program stays on a P-core.",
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
        caption:
          "The LBR (last branch record) is a short log of the latest branches, and a CPU has only one. Linux lets events share it if they ask for the same kinds of branch. The other design gives it to one event at a time.",
        model: "skylakex",
        command: "perf record -b -e cycles,branches ./app",
        variants: ["lbr-pseudo-counter"],
      },
      {
        id: "lbr-scope",
        question: "May CPU-wide and per-task users coexist?",
        caption:
          "Another perf is already recording branches on every CPU, and this one wants those of one program. Linux allows both at once. The other design allows only one kind of user.",
        model: "skylakex",
        command: "perf record -b -e cycles ./app",
        alongside: "perf record -a -b",
        variants: ["lbr-one-scope"],
      },
      {
        id: "lbr-stale",
        question: "Can a task see another’s branches?",
        caption:
          "Task 0 runs a loop at 0x1000, then task 1 runs one at 0x2000. Linux wipes the branch log when it switches tasks. Without that, task 1’s sample shows task 0’s branches.",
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
        caption:
          "PDIR is an event that spreads its samples evenly over the instructions, but on Sandy Bridge only while no other event is counting. Linux puts it on counter 1, and does not keep the others off.",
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
          "A unit mask picks one kind of an event. On Broadwell, the kinds of CYCLE_ACTIVITY that have bit 3 in their mask count correctly only on counter 2, so these two take turns. The older rule let one use another counter, where its count is wrong.",
        model: "broadwell",
        command: "perf stat -e cycle_activity.stalls_l1d_pending,cycle_activity.cycles_l1d_pending ./app",
        variants: ["bdw-exact-umask"],
      },
      {
        id: "bdw-cmask",
        question: "Should the counter mask matter?",
        caption:
          "The counter mask is another field of an event’s code, and Linux ignores it when it decides who needs counter 2. To look at it too would change nothing for named events, but would let this raw one use any counter.",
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
        caption:
          "Branch Monitoring was a proposed Intel unit with two counters. In its last design each task has two of its own; in the first, all tasks shared two. Here another task is already using both of its counters.",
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
        caption:
          "Zen 3 can record the 16 branches that follow a sample. Linux allows that only with the event that counts taken branches, so cycles is refused. An earlier design allowed any event.",
        model: "amdzen3",
        command: "perf record -b -e cpu/branch-brs/,cycles -c 100003 ./app",
        variants: ["brs-any-event"],
      },
      {
        id: "brs-counter",
        question: "Must it be counter 0?",
        caption:
          "Zen 3’s branch sampler follows one counter. The hardware lets that be any, but Linux always uses counter 0, and so moves the watchdog to another.",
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

export const EXAMPLES: readonly Example[] = [...EVERYDAY, ...THREADS].flatMap(({ examples }) => examples);

export const exampleOf = (id: string | undefined): Example | undefined =>
  EXAMPLES.find((example) => example.id === id);

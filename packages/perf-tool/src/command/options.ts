import { PERFS, type PerfProfile } from "../profiles/index.ts";

/**
 * The options that every version of perf has. Each is `x,long`, `long` or `x,`, followed by `=` if it needs a value
 * and by `?` if it may have one glued on.
 */
const SHARED = "a,all-cpus C,cpu= e,event= G,cgroup= i,no-inherit p,pid= t,tid= v,verbose pfm-events=";
const WRITING = "D,delay= o,output= all-kernel all-user control= filter=";
const SAMPLING = `b,branch-any c,count= F,freq= g, j,branch-filter= m,mmap-pages= r,realtime= u,uid= all-cgroups
  call-graph= namespaces no-bpf-event num-thread-synthesize= overwrite proc-map-timeout=`;

const STAT = `${SHARED} ${WRITING} A,no-aggr B,big-num b,bpf-prog= d,detailed I,interval-print= j,json-output
  M,metrics= n,null r,repeat= S,sync T,transaction x,field-separator= append bpf-attr-map= bpf-counters cputype=
  for-each-cgroup= hybrid-merge interval-clear interval-count= iostat? log-fd= metric-no-group metric-no-merge
  metric-only no-csv-summary no-merge per-core per-die per-node per-socket per-thread percore-show-thread post= pre=
  quiet scale smi-cost summary table td-level= timeout= topdown`;

const RECORD = `${SHARED} ${WRITING} ${SAMPLING} B,no-buildid d,data I,intr-regs? k,clockid= N,no-buildid-cache
  n,no-samples P,period q,quiet R,raw-samples S,snapshot? s,stat T,timestamp W,weight z,compression-level? affinity=
  aio? aux-sample? buildid-all buildid-mmap code-page-size data-page-size debuginfod? dry-run exclude-perf kcore
  kernel-callchains max-size= mmap-flush= no-buffering off-cpu per-thread phys-data running-time sample-cpu
  sample-identifier strict-freq switch-events switch-max-files= switch-output? switch-output-event= synth=
  tail-synthesize threads? timestamp-boundary timestamp-filename transaction user-callchains user-regs? vmlinux=`;

const TOP = `${SHARED} ${SAMPLING} D,dump-symtab d,delay= E,entries= f,count-filter= H,hierarchy K,hide_kernel_symbols
  k,vmlinux= M,disassembler-style= n,show-nr-samples s,sort= U,hide_user_symbols w,column-widths= z,zero asm-raw
  children comms= demangle-kernel dsos= fields= force group-sort-idx= ignore-callees= ignore-vmlinux kallsyms=
  max-stack= objdump= percent-limit= percentage= prefix= prefix-strip= raw-trace show-total-period source stdio
  stitch-lbr sym-annotate= symbols= tui`;

/** perf mem and perf c2c take these, and pass all others on to perf record. */
const MEMORY = {
  mem: "C,cpu= f,force K,all-kernel p,phys-data t,type= U,all-user v,verbose data-page-size ldlat=",
  c2c: "k,all-kernel l,ldlat= u,all-user v,verbose",
};

/** The options whose value is a list of events. */
export const EVENT_OPTIONS: readonly string[] = ["event", "pfm-events"];

/** Every option that has a say in which events are opened. */
export const CHOOSING_OPTIONS: readonly string[] = [
  ...EVENT_OPTIONS,
  ...`metrics metric-no-group metric-no-merge metric-no-threshold metric-only detailed topdown td-level transaction
  smi-cost cputype pmu-filter`.split(/\s+/),
];

export interface OptionSpec {
  /** The long name, or the letter of an option that has none. */
  readonly name: string;
  /** What follows `--`, where that is not its name. */
  readonly long?: string;
  readonly letter: string | undefined;
  readonly value: "none" | "needed" | "optional";
}

function specs(table: string): OptionSpec[] {
  return table.split(/\s+/).map((entry) => {
    const [, letter, long, mark] = /^(?:(\w),)?([\w-]*)([=?]?)$/.exec(entry) ?? [];
    return {
      name: long || letter || "",
      letter,
      value: mark === "=" ? "needed" : mark ? "optional" : "none",
    };
  });
}

/** The parts of perf that have a whole set of options of their own. */
export type OptionSet = keyof PerfProfile["options"];

const COMMON: Readonly<Record<OptionSet, string>> = { stat: STAT, record: RECORD, top: TOP };
const parsed = new Map<string, readonly OptionSpec[]>();

/** The options of one version of perf, or else of any. */
export function optionsOf(set: OptionSet, perf?: PerfProfile): readonly OptionSpec[] {
  const key = `${set} ${perf?.version}`;
  let all = parsed.get(key);
  if (!all) {
    const own = (perf ? [perf] : Object.values(PERFS)).flatMap(({ options }) => options[set].split(" "));
    all = specs([COMMON[set], ...new Set(own)].join(" "));
    parsed.set(key, all);
  }
  return all;
}

/** The options that `perf mem` or `perf c2c` keeps for itself. Its `-e` names kinds of access, and not events. */
export const memoryOptions = (tool: keyof typeof MEMORY): OptionSpec[] => [
  ...specs(MEMORY[tool]),
  { name: "mem-event", long: "event", letter: "e", value: "needed" },
];

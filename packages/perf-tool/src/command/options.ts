/**
 * The options of perf 6.12. Each is `x,long`, `long` or `x,`, followed by `=` if it needs a value and by `?` if
 * it may have one glued on.
 */
const SHARED = `a,all-cpus C,cpu= D,delay= e,event= G,cgroup= i,no-inherit o,output= p,pid= t,tid= v,verbose
  all-kernel all-user control= filter= pfm-events=`;

const STAT = `A,no-aggr B,big-num b,bpf-prog= d,detailed g,group I,interval-print= j,json-output M,metrics= n,null
  r,repeat= S,sync T,transaction x,field-separator= append bpf-attr-map= bpf-counters cputype= for-each-cgroup=
  hybrid-merge interval-clear interval-count= iostat? log-fd= metric-no-group metric-no-merge metric-no-threshold
  metric-only no-csv-summary no-merge per-cache? per-cluster per-core per-die per-node per-socket per-thread
  percore-show-thread post= pre= quiet record-tpebs scale smi-cost summary table td-level= timeout= topdown`;

const RECORD = `B,no-buildid b,branch-any c,count= d,data F,freq= g, I,intr-regs? j,branch-filter= k,clockid=
  m,mmap-pages= N,no-buildid-cache n,no-samples P,period q,quiet R,raw-samples r,realtime= S,snapshot? s,stat
  T,timestamp u,uid= W,weight z,compression-level? affinity= aio? all-cgroups aux-sample? buildid-all buildid-mmap
  call-graph= code-page-size data-page-size debuginfod? dry-run exclude-perf group kcore kernel-callchains max-size=
  mmap-flush= namespaces no-bpf-event no-buffering num-thread-synthesize= off-cpu overwrite per-thread phys-data
  proc-map-timeout= running-time sample-cpu sample-identifier setup-filter= strict-freq switch-events
  switch-max-files= switch-output? switch-output-event= synth= tail-synthesize threads? timestamp-boundary
  timestamp-filename transaction user-callchains user-regs? vmlinux=`;

/** The options whose value is a list of events. */
export const EVENT_OPTIONS: readonly string[] = ["event", "pfm-events"];

/** Every option that has a say in which events are opened. */
export const CHOOSING_OPTIONS: readonly string[] = [
  ...EVENT_OPTIONS,
  ...`metrics metric-no-group metric-no-merge metric-no-threshold metric-only detailed topdown td-level transaction
  smi-cost cputype`.split(/\s+/),
];

export type Tool = "stat" | "record";

export interface OptionSpec {
  /** The long name, or the letter of an option that has none. */
  readonly name: string;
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

export const OPTIONS: Readonly<Record<Tool, readonly OptionSpec[]>> = {
  stat: specs(`${SHARED} ${STAT}`),
  record: specs(`${SHARED} ${RECORD}`),
};

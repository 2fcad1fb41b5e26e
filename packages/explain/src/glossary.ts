/** The abbreviations that answers use. */
const GLOSSARY: readonly (readonly [short: string, long: string])[] = [
  ["PMU", "performance monitoring unit"],
  ["SMT", "simultaneous multithreading"],
  ["NMI", "non-maskable interrupt"],
  ["gp", "general-purpose counter"],
  ["P-core", "performance core"],
  ["E-core", "efficient core"],
  ["KVM", "Linux's kernel-based virtual machine"],
  ["LBR", "last branch records"],
  ["BRS", "AMD's branch sampling"],
  ["BTS", "branch trace store"],
  ["PEBS", "Intel's precise event-based sampling"],
  ["PDIR", "precise distribution of instructions retired"],
  ["IBS", "AMD's instruction-based sampling"],
  ["TSX", "Intel's transactional memory"],
  ["DWARF", "the format of debug information"],
  ["EINVAL", "invalid argument"],
  ["ENOENT", "no such event"],
  ["EOPNOTSUPP", "operation not supported"],
  ["EACCES", "permission denied"],
  ["EPERM", "operation not permitted"],
  ["ENXIO", "no such device"],
  ["ENODATA", "no data available"],
  ["EBUSY", "device busy"],
];

/** Spells out each abbreviation that a text uses, as `PMU: performance monitoring unit`. */
export function glossaryFor(text: string): string[] {
  const words = new Set(text.match(/\b(?:[A-Z]{3,}|[PE]-core|gp(?=\d))(?![A-Z_.]\w)/g));
  return GLOSSARY.filter(([short]) => words.has(short)).map(([short, long]) => `${short}: ${long}`);
}

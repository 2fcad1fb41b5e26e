import { sizeOf } from "./cpu.ts";
import type { Transcript } from "./transcript.ts";

/** The products of Alder Lake and Raptor Lake that have no E-cores. Their CPUID is that of the others. */
const NO_E_CORES: readonly RegExp[] = [
  /\bi3[- ]?1[234][13]00(?:[eft]|te)?\b/i,
  /\bi5[- ]?12(?:[456]00|490)(?:[eft]|te)?\b/i,
  /\bi[579][- ]?14[4579]01(?:[kt]?ef?)\b/i,
  /\bg(?:69|74)00(?:[et]|te)?\b/i,
  /\bintel(?:\(r\))? (?:processor )?300t?\b/i,
  /\be-24\d\d\b|\bxeon(?:\(r\))? 63\d\dp\b/i,
];

/** No such part has more threads. Where their number is not shown, any CPU that a command names is then a P-core. */
const MOST_THREADS = 16;

/** How many CPUs each type of core has, going by sysfs or else by the `product`. `cpus` is their number, if it is shown. */
export function coreTypesOf(
  shown: Transcript,
  product: string,
  cpus: number | undefined,
): number[] | undefined {
  const sizes = ["cpu_core", "cpu_atom", "cpu_lowpower"].map((pmu) =>
    sizeOf(shown.values.get(`pmu/${pmu}/cpus`)),
  );
  const [big, small] = sizes;
  if (big && small) return cpus ? sizes.filter((size) => size !== undefined) : undefined;
  // E-cores that the firmware has turned off leave the same mark as those that were never there.
  if (big && big === cpus) return [big, 0];
  return NO_E_CORES.some((pattern) => pattern.test(product)) ? [cpus ?? MOST_THREADS, 0] : undefined;
}

/** Whether the machine is seen to have the PMU `cpu`, and none for a type of core. */
export const showsOnePmu = ({ pmus }: Transcript): boolean =>
  pmus.includes("cpu") && !pmus.some((name) => name.startsWith("cpu_"));

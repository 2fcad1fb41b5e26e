import type { Transcript } from "./transcript.ts";

const MARK = String.raw`(?:\((?:R|TM)\)|[®™])?`;
/** How the name of a CPU goes on after its maker's, who makes network cards and GPUs too. */
const RANGES = String.raw`core|xeon|pentium|celeron|atom|i[3579]-|n\d|epyc|ryzen|athlon|opteron|fx-|c86`;
/** What may stand between a brand and its product's number. */
const SERIES = String.raw`core|xeon|pentium|celeron|atom|ultra|cpu|processor|bronze|silver|gold|platinum|max\+?|epyc|ryzen|threadripper|athlon|opteron|pro|ai|hx|embedded|c86|[a-z]?\d`;
/** A brand, the words of its series, and a word with three digits. */
const X86 = String.raw`(?:(?:intel|amd|hygon)${MARK} (?=${RANGES})|(?=xeon|epyc|ryzen|threadripper|core(?:\(TM\))? (?:i\d|ultra)|i[3579]-))(?:(?:${SERIES})${MARK} ){0,5}(?:[a-z-]{0,3}\d){3,6}[a-z\d+]{0,4}(?: v\d)?(?![\w/]|\.\w)`;
const OTHER = String.raw`neoverse[- ][nve]\d|cortex-[ax]\d{1,3}|graviton ?\d|ampere altra|apple m\d`;
const PRODUCT = String.raw`(?<![^\s("':,])(?:${X86}|${OTHER})`;

/** Lines that name other hardware after the CPUs that it goes with, as lspci does, or a program that perf ran. */
const NOT_THE_CPU =
  /Corporation|Advanced Micro Devices|counter stats for|chipset|controller|graphics (?:card|driver)/i;

/** The CPUs that a text names by their products' names, under any label or none: in neofetch, dmidecode or prose. */
export function productsIn({ lines }: Transcript): string[] {
  const product = new RegExp(PRODUCT, "i");
  return lines.flatMap((line) => {
    const found = product.exec(line)?.[0] ?? /\bPOWER\d{1,2}\b/.exec(line)?.[0];
    return found && !NOT_THE_CPU.test(line) ? found : [];
  });
}

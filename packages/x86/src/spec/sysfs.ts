import type { Sysfs } from "@pmukit/perf-core";
import { toTerms } from "./encoding.ts";
import type { CoreSpec } from "./spec.ts";

const FORMAT = {
  event: "config:0-7",
  umask: "config:8-15",
  edge: "config:18",
  inv: "config:23",
  cmask: "config:24-31",
};

/** The files that every x86 core PMU has, with the spec's own over them. */
export function sysfsOf({ generic, sysfs }: CoreSpec): Sysfs {
  const aliases = Object.entries(generic).map(([name, encoding]) => [name, toTerms(encoding)]);
  return {
    format: { ...FORMAT, ...sysfs?.format },
    events: { ...Object.fromEntries(aliases), ...sysfs?.events },
    caps: { max_precise: "0", ...sysfs?.caps },
  };
}

import { type ArmCore, ArmPmu, NEOVERSE_N1, NEOVERSE_V1, NEOVERSE_V2 } from "@pmukit/arm-pmuv3";
import type { Row } from "./rows.ts";

/** The NMI watchdog needs pseudo-NMIs there, which Linux leaves off unless it is booted with an option. */
const neoverse = (core: ArmCore): Pick<Row, "architecture" | "watchdog" | "noSmt" | "drivers"> => ({
  architecture: "aarch64",
  watchdog: false,
  noSmt: true,
  drivers: { variants: [], attach: (board) => [new ArmPmu(board, core)] },
});

export const ARM: readonly Row[] = [
  {
    name: "neoverse-n1",
    title: "Arm Neoverse N1",
    aliases: ["graviton2", "altra"],
    cpuid: /^0x0{8}41.fd0c.$/,
    ...neoverse(NEOVERSE_N1),
  },
  {
    name: "neoverse-v1",
    title: "Arm Neoverse V1",
    aliases: ["graviton3"],
    cpuid: /^0x0{8}41.fd40.$/,
    ...neoverse(NEOVERSE_V1),
  },
  {
    name: "neoverse-v2",
    title: "Arm Neoverse V2",
    aliases: ["graviton4", "axion", "grace"],
    cpuid: /^0x0{8}41.fd4f.$/,
    catalog: "neoverse-n2-v2",
    ...neoverse(NEOVERSE_V2),
  },
];

import { fileURLToPath } from "node:url";
import { forbiddenImports } from "./rules.ts";

const faults = forbiddenImports(fileURLToPath(new URL("../../packages", import.meta.url)));
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;

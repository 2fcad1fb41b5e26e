import { build } from "./workspace.mjs";

build("@pmukit/cli");
// npm runs scripts at the root, but the user's paths are relative to where they typed the command.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../apps/cli/dist/main.cjs");

// Plain JavaScript that imports no package at first: on a fresh clone this runs before anything is installed.
import { fileURLToPath } from "node:url";
import { build } from "../../tools/workspace.mjs";

build("@pmukit/playground");
const { preview } = await import("vite");
const server = await preview({
  root: fileURLToPath(new URL(".", import.meta.url)),
  preview: { host: "127.0.0.1", port: Number(process.env.PORT ?? 4173) },
});
console.log(`The playground is at ${server.resolvedUrls.local[0]} (Ctrl-C stops it)`);

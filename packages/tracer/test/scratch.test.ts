import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, renameSync } from "node:fs";
import { basename, join } from "node:path";
import { scratchFolder } from "@pmukit/tracer";
import { expect, it } from "vitest";
import { scratchFolder as testFolder } from "./support.ts";

const parent = testFolder();

it.runIf(process.platform === "linux")(
  "a scratch folder is cleared once its process has gone, and no other",
  () => {
    const [living, orphan] = [scratchFolder(parent), scratchFolder(parent)];
    const name = basename(orphan).replace(`-${process.pid}-`, `-${spawnSync("true").pid}-`);
    renameSync(orphan, join(parent, name));
    mkdirSync(join(parent, "pmukit-notes"));
    const latest = scratchFolder(parent);
    expect(readdirSync(parent).sort()).toEqual([basename(living), basename(latest), "pmukit-notes"].sort());
  },
);

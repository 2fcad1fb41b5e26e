// npm runs this after `npm install` in a clone, and before it packs one that was named by a git URL.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { build } from "./workspace.mjs";

const { env } = process;
// A global git install links our slot to a clone that npm then deletes. Give it a real folder.
if (env._PACOTE_NO_PREPARE_ && env.npm_config_global === "true") {
  const lib = process.platform === "win32" ? "" : "lib";
  const slot = join(env.npm_config_global_prefix, lib, "node_modules", env.npm_package_name);
  if (existsSync(slot) && realpathSync(slot) === realpathSync(".")) {
    unlinkSync(slot);
    mkdirSync(slot);
  }
}
// The build's own npm commands are about this clone, not about the global folder.
env.npm_config_global = "false";
build("@pmukit/cli");

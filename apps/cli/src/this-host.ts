import { spawnSync } from "node:child_process";
import { CAPTURE_SCRIPT } from "@pmukit/host";

/** `perf --version` is the only step that could hang. */
const PATIENCE_MS = 10_000;

/** This host's capture. It is empty where there is no Linux to describe, or no shell to do it. */
export function thisHostText(): string {
  if (process.platform !== "linux") return "";
  return (
    spawnSync("/bin/sh", ["-c", CAPTURE_SCRIPT], { encoding: "utf8", timeout: PATIENCE_MS }).stdout ?? ""
  );
}

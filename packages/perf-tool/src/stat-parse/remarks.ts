import { trailingShare } from "./text.ts";

/** What people point at a line with: `<---`, `<==`, `<<<`, an arrow, or a comment's slashes. */
const POINTER = /<[-=<]|[←⇐⬅]|\s\/\/\s/;
/** perf prints nothing after a share. pmukit may print its mark of an estimate there. */
const AFTER_SHARE = /(?<=\d%[)\]])\s+(?!\(est\.\)|[([]\s*(?:\d|\+-|scaled))\S/;
const SHARE = /[([][^([]*$/;

/** A line of perf's without the remark that someone has written on it. A share that follows the remark is kept. */
export function withoutRemark(line: string): string {
  const pointer = line.search(POINTER);
  const at = pointer > 0 ? pointer : line.includes("%") ? line.search(AFTER_SHARE) : -1;
  if (at <= 0) return line;
  const own = withoutRemark(line.slice(0, at).trimEnd());
  const isShareLost = trailingShare(own) === undefined && trailingShare(line) !== undefined;
  return isShareLost ? `${own}  ${SHARE.exec(line)?.[0]}` : own;
}

import type { PerfCommand } from "./command.ts";

const SUDO = /(^|\/)(sudo|doas)$/;
/** An option of sudo's with a value: any flags run together before it, its name, and the value if that is glued on. */
const VALUED =
  /^(?:(-[A-Za-z]*?)([aCcDghpRrTtUu])|--(chdir|chroot|close-from|command-timeout|group|host|other-user|prompt|role|type|user)(?:=|$))(.*)$/s;
/** What starts the rest of its line on another machine or in a container, and so in another environment. */
const REMOTE = /(^|\/)(ssh|adb|docker|podman|kubectl)$/;
/** These work by the environment. */
const SETS_ENVIRONMENT = /(^|\/)(env|stdbuf)$/;
/** The wrappers that do the same for root as for a user, with their options and numbers. */
const SAME_FOR_ROOT = /^[-\d]|(^|\/)(env|stdbuf|taskset|numactl|nice|ionice|chrt|timeout|nohup)$/;

export const isAssignment = (word: string): boolean => /^[A-Za-z_]\w*=/.test(word);
export const assignedName = (assignment: string): string => assignment.slice(0, assignment.indexOf("="));
export const isRemote = (word: string): boolean => REMOTE.test(word);

/** The sudo or doas nearest to perf, which decides whom perf runs as. */
interface Sudo {
  /** Its words in the launcher, up to the last option. */
  readonly start: number;
  readonly end: number;
  /** Nothing for root. */
  readonly user: string | undefined;
  /** Its words without those that name a user or a group. */
  readonly forRoot: readonly string[];
}

function lastSudo(launcher: readonly string[]): Sudo | undefined {
  const start = launcher.findLastIndex((word) => SUDO.test(word));
  if (start < 0) return undefined;
  const forRoot = launcher.slice(start, start + 1);
  let user: string | undefined;
  let end = start + 1;
  while (launcher[end]?.startsWith("-")) {
    const [, flags = "-", letter, long, glued] = VALUED.exec(launcher[end] ?? "") ?? [];
    const words = launcher.slice(end, end + (glued === "" ? 2 : 1));
    end += words.length;
    const name = letter ?? long ?? "";
    if (/^u(ser)?$/.test(name)) user = glued || words[1];
    if (!/^(u|user|g|group)$/.test(name)) forRoot.push(...words);
    else if (flags !== "-") forRoot.push(flags);
  }
  return { start, end, forRoot, user: /^(root|#?0)$/.test(user ?? "") ? undefined : user };
}

/** The user other than root that sudo or doas starts perf as, if any. */
export const sudoUser = ({ launcher }: PerfCommand): string | undefined => lastSudo(launcher)?.user;

/** Whether sudo or doas starts perf, and names no other user. */
export function isElevated({ launcher }: PerfCommand): boolean {
  const sudo = lastSudo(launcher);
  return sudo !== undefined && sudo.user === undefined;
}

/** The command with perf run as root. The program keeps the variables that the line gives it, and any user that it names. */
export function asRoot(command: PerfCommand): PerfCommand {
  const { launcher, program } = command;
  const sudo = lastSudo(launcher);
  if (!sudo) return { ...command, launcher: withSudo(launcher) };
  if (sudo.user === undefined) return command;
  const [before, after] = [launcher.slice(0, sudo.start), launcher.slice(sudo.end)];
  const asUser = [...launcher.slice(sudo.start, sudo.end), ...inEnv(after.filter(isAssignment))];
  return {
    ...command,
    launcher: [...before, ...sudo.forRoot, ...after],
    program: program.length > 0 ? [...asUser, ...program] : program,
  };
}

const inEnv = (words: readonly string[]): readonly string[] =>
  isAssignment(words[0] ?? "") ? ["env", ...words] : words;

/**
 * sudo resets the environment, so variables must be set after it. It goes before those that it can. The others stand
 * before a wrapper that must stay the user's, such as mpirun, and are set again.
 */
function withSudo(launcher: readonly string[]): string[] {
  const wrappers = launcher.slice(0, -1);
  const earliest = wrappers.findLastIndex((word) => !SAME_FOR_ROOT.test(word) && !isAssignment(word)) + 1;
  const setter = wrappers.findIndex(
    (word, at) =>
      at >= earliest &&
      (SETS_ENVIRONMENT.test(word) || (isAssignment(word) && !wrappers[at - 1]?.startsWith("-"))),
  );
  const before = setter < 0 ? wrappers : wrappers.slice(0, setter);
  const remote = before.findLastIndex(isRemote);
  // After -o it is an option of ssh's.
  const again = before.filter((word, at) => at > remote && isAssignment(word) && before[at - 1] !== "-o");
  return [...before, "sudo", ...inEnv([...again, ...launcher.slice(before.length)])];
}

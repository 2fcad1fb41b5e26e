// What a shell hands on to a program, and Node would not: bytes that are not UTF-8, descriptors beyond the first
// three, ignored signals, and the soft limit on open files. Strings of raw bytes are kept as Latin-1.
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { constants } from "node:os";

/** A shell's redirections name descriptors by one digit, and Node has used those up before it opens a stream. */
const LAST_IN_REDIRECTIONS = 9;

export const toBytes = (text: string): string => Buffer.from(text).toString("latin1");
export const fromBytes = (bytes: string): string => Buffer.from(bytes, "latin1").toString();

const ownStrings = (file: string): string[] =>
  readFileSync(`/proc/self/${file}`, "latin1").split("\0").slice(0, -1);

/** The words as bytes. Those that end our own command line keep the bytes that they have there. */
export function commandBytes(command: readonly string[]): string[] {
  const own = ownStrings("cmdline");
  return command.map((word, index) => {
    const raw = own.at(index - command.length);
    return raw !== undefined && fromBytes(raw) === word ? raw : toBytes(word);
  });
}

/** The environment as bytes, in its own order. What it shares with the one that we were started with keeps its bytes. */
export function environmentBytes(env: NodeJS.ProcessEnv): string[] {
  const wanted = new Set(
    Object.entries(env).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`)),
  );
  const own = ownStrings("environ");
  if (env !== process.env) {
    const raws = new Map(own.map((raw) => [fromBytes(raw), raw]));
    return [...wanted].map((entry) => raws.get(entry) ?? toBytes(entry));
  }
  // Node leaves out of process.env the entries whose names it cannot read.
  const isHidden = (entry: string): boolean => /^[^=]*(\uFFFD|$)/.test(entry);
  const kept = own.filter((raw) => wanted.delete(fromBytes(raw)) || isHidden(fromBytes(raw)));
  return [...kept, ...[...wanted].map(toBytes)];
}

function descriptorsOf(pid: number): Map<number, string> {
  const links = new Map<number, string>();
  const attempt = (read: () => void): void => {
    try {
      read();
    } catch {
      // It was closed meanwhile, or the process is another user's.
    }
  };
  attempt(() => {
    for (const fd of readdirSync(`/proc/${pid}/fd`))
      attempt(() => links.set(Number(fd), readlinkSync(`/proc/${pid}/fd/${fd}`)));
  });
  return links;
}

/**
 * The descriptors beyond the standard three that this process was started with, if it has opened no file yet. Node
 * marks them close-on-exec like its own. Its own are event sources, pipes whose ends are both here and that our
 * parent lacks, and what it opens for a stream: a second descriptor of the terminal, and a spare /dev/null.
 */
export function inheritedDescriptors(): number[] {
  const [own, parents] = [descriptorsOf(process.pid), descriptorsOf(process.ppid)];
  const [links, parentsLinks] = [[...own.values()], new Set(parents.values())];
  const isNodes = (fd: number, link: string): boolean => {
    if (parents.get(fd) === link) return false;
    const sharers = links.filter((other) => other === link).length;
    if (link.startsWith("pipe:"))
      return sharers === 2 && !parentsLinks.has(link) && [0, 1, 2].every((n) => own.get(n) !== link);
    return (
      link.startsWith("anon_inode:") || (/^\/dev\/(null|pts\/|tty)/.test(link) && fd > LAST_IN_REDIRECTIONS)
    );
  };
  return [...own].flatMap(([fd, link]) => (fd > 2 && !isNodes(fd, link) ? fd : []));
}

/** The signals that this process was started with as ignored, as under nohup. It ignores them again from here on. */
export function ignoredSignals(addon: string): NodeJS.Signals[] {
  process.dlopen({ exports: {} }, addon);
  const mask = BigInt(`0x${/^SigIgn:\s*(\w+)/m.exec(readFileSync("/proc/self/status", "latin1"))?.[1] ?? 0}`);
  const names = Object.keys(constants.signals) as NodeJS.Signals[];
  // Node ignores these two for itself.
  return names.filter(
    (name) => name !== "SIGPIPE" && name !== "SIGXFSZ" && (mask >> BigInt(constants.signals[name] - 1)) & 1n,
  );
}

function fileLimitsOf(pid: number): { soft?: string | undefined; hard?: string | undefined } {
  try {
    const [, soft, hard] =
      /^Max open files +(\d+) +(\d+)/m.exec(readFileSync(`/proc/${pid}/limits`, "latin1")) ?? [];
    return { soft, hard };
  } catch {
    return {};
  }
}

/** Node raises its soft limit on open files as it starts. Our parent's stands for it, unless the hard ones differ. */
export function inheritedFileLimit(): string | undefined {
  const { soft, hard } = fileLimitsOf(process.ppid);
  return hard === fileLimitsOf(process.pid).hard ? soft : undefined;
}

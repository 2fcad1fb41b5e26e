/** lscpu's flags are the longest line that holds a fact. */
const LONGEST_LINE = 4000;

/** Mail's quoting, a list's bullet, and the stamps of dmesg and the journal. */
const PREFIX = /^[\s>|]*(?:.{0,60}? kernel: )?(?:<\d>)?(?:\[[\w\s.:+-]{5,40}\] ?)?\s*/;
const PROMPT =
  /^(?:\(\S+\) )?(?:\[[^\]]{1,200}\]|\S{1,200}[@:]\S*(?: \S+)?|~\S*|[\w.-]*-[\d.]+|\/)? ?[$#%❯➜+] ?(?=[a-z./])/;
/** The commands that are known without a prompt before them. */
const BARE_COMMAND =
  /^(?:sudo )?(?:(?:ls|cat|grep|head|uname|sysctl|dmesg|perf|echo) +[-/.a-z\d]|(?:id(?: -u)?|whoami|lscpu|dmesg)$)/;
const PATH = /\/(?:sys|proc)\/[^\s:'"`‘’;]+/g;
/** What `grep -H`, `grep -n` and `uniq -c` put before a labelled line. */
const FILTERS = /^(?:\/proc\/cpuinfo:)?(?:\d+[: ](?=\D[^:：]*[:：])){0,2}/;
const NO_SUCH_FILE = /^(?:ls|cat|grep|sysctl): .*No such file/;

/** One name for each file, whichever of sysfs's links leads to it: `pmu/cpu/caps`, `kernel/nmi_watchdog`. */
const shortPath = (path: string): string =>
  path
    .replace(/\/+$/, "")
    .replace(/^\/sys\/(?:bus\/event_source\/devices|devices(?=\/(?:cpu|armv)))/, "pmu")
    .replace(/^\/sys\/devices\/system\/cpu/, "cpus")
    .replace(/^\/sys\/(?:class|devices\/virtual)\/dmi\/id/, "dmi")
    .replace(/^\/proc\/sys\//, "");

/** What the commands that print one value are asked for. */
const ASKS: readonly (readonly [command: RegExp, key: string])[] = [
  [/^(?:sudo )?uname -r$/, "kernel/osrelease"],
  [/^id -u$/, "uid"],
  [/^whoami$/, "user"],
  [/^(?:sudo )?systemd-detect-virt(?: -v| --vm)?$/, "virtualiser"],
];

/**
 * What a terminal's text shows: the values of files and settings, the names in directories, and labelled fields.
 * It holds no rule about what they mean. Where one is shown twice, the later stands.
 */
export class Transcript {
  /** The lines that are not commands, without prefixes and with single spaces. */
  readonly lines: string[] = [];
  /** As typed, without their prompts. */
  readonly commands: string[] = [];
  /** Values by {@link shortPath}, and by the keys of {@link ASKS}. */
  readonly values = new Map<string, string>();
  /** The whole contents of each directory that was listed unfiltered. */
  readonly listings = new Map<string, Set<string>>();
  /** The paths that were said not to exist. */
  readonly missing = new Set<string>();
  /** The values of each `Label: value`, by the label in lower case. */
  private readonly fields = new Map<string, string[]>();
  /** The keys whose values the next lines should be. */
  private awaited: string[] = [];
  private listing: Set<string> | undefined;
  private lastField: string[] | undefined;
  private command = "";

  constructor(text: string) {
    // lscpu -J has the same labels and values.
    const flat = text.replace(/\{\s*"field": "([^"]*)",\s*"data": "([^"]*)"/g, "\n$1 $2\n");
    for (const raw of flat.split(/\r\n?|\n/)) {
      const line = raw
        .slice(0, LONGEST_LINE)
        .replace(/[\s`]+/g, " ")
        .replace(PREFIX, "")
        .trim();
      const prompt = PROMPT.exec(line)?.[0];
      // perf report --header prints its facts as comments.
      const isHeader = /^# [a-z ]+ : /.test(line);
      if (!isHeader && (prompt || (BARE_COMMAND.test(line) && !line.startsWith("perf version"))))
        this.begin(line.slice(prompt?.length));
      else if (line) this.take(isHeader ? line.slice(2) : line);
    }
  }

  /** The last value under any of these labels. */
  field(...labels: readonly string[]): string | undefined {
    return this.all(...labels).at(-1);
  }

  all(...labels: readonly string[]): string[] {
    return labels.flatMap((label) => this.fields.get(label) ?? []);
  }

  /** The PMUs that sysfs shows: in its list of them, or by a file or folder of theirs. */
  get pmus(): string[] {
    const listed = [...this.listings].flatMap(([path, names]) => (names.size > 0 ? path : []));
    const named = [...this.values.keys(), ...listed].flatMap((path) => /^pmu\/(\w+)/.exec(path)?.[1] ?? []);
    return [...named, ...(this.listings.get("pmu") ?? [])];
  }

  /** The last line that matches. */
  find(pattern: RegExp): RegExpExecArray | undefined {
    const line = this.lines.findLast((candidate) => pattern.test(candidate));
    return (line && pattern.exec(line)) || undefined;
  }

  private begin(typed: string): void {
    this.commands.push(typed);
    this.command = typed;
    this.awaited = [];
    this.listing = this.lastField = undefined;
    if (typed.includes("|") || />(?!&| ?\/dev\/null)/.test(typed)) return;
    for (const part of typed.split(/ ?(?:;|&&) ?/)) {
      const paths = (part.match(PATH) ?? []).flatMap(expandBraces).map(shortPath);
      const asked = ASKS.find(([command]) => command.test(part))?.[1];
      if (asked) this.awaited.push(asked);
      else if (/^(?:sudo )?cat /.test(part)) this.awaited.push(...paths);
      else if (/^(?:sudo )?sysctl -n /.test(part))
        this.awaited.push(...(part.match(/kernel\.\w+/g) ?? []).map((name) => name.replace(".", "/")));
      else if (/^(?:sudo )?ls (?:-[1laFC]+ )?\S+$/.test(part) && paths.length === 1 && !part.includes("*"))
        this.listing = this.list(paths[0] as string);
    }
  }

  private list(path: string): Set<string> {
    const names = new Set<string>();
    this.listings.set(path, names);
    return names;
  }

  private take(printed: string): void {
    this.lines.push(printed);
    const line = printed.replace(FILTERS, "");
    const [, path, value] = /^(\/(?:sys|proc)\/[^\s:]+): ?(.*)$/.exec(line) ?? [];
    const [, setting, set] = /^(kernel\.\w+) = (\S+)$/.exec(line) ?? [];
    const [, label, content] = /^([^:：]{1,40}?) ?[:：] ?(.*)$/.exec(line) ?? [];
    if (NO_SUCH_FILE.test(line)) {
      const absent = shortPath(line.match(PATH)?.[0] ?? "");
      this.missing.add(absent);
      this.listings.delete(absent);
      this.awaited = this.awaited.filter((key) => key !== absent);
    } else if (path && value) this.file(path, value);
    else if (path) this.listing = this.command.includes("|") ? undefined : this.list(shortPath(path));
    // A file of settings says what someone meant, not what is.
    else if (setting && set && !/sysctl\.(?:conf|d)/.test(this.command))
      this.values.set(setting.replace(".", "/"), set);
    else if (this.listing && /^[\w.@/ -]+$|^[-dl][-r][-w]\S{7,8} /.test(line)) addNames(this.listing, line);
    else if (label && content) this.label(label.toLowerCase(), content);
    else if (this.lastField && /^[a-z\d_ ]+$/.test(line))
      this.lastField.push(`${this.lastField.pop()} ${line}`);
    else {
      this.listing = this.lastField = undefined;
      const key = this.awaited.shift();
      if (key) this.values.set(key, printed);
    }
  }

  /** `path:value`, as grep prints it. A capture gives a directory's names so, after a path that ends in a slash. */
  private file(path: string, value: string): void {
    this.listing = undefined;
    if (!path.endsWith("/")) this.values.set(shortPath(path), value);
    else {
      // Mail may have wrapped the rest onto the next lines.
      this.listing = this.list(shortPath(path));
      addNames(this.listing, value);
    }
  }

  private label(label: string, content: string): void {
    const values = this.fields.get(label) ?? [];
    this.fields.set(label, values);
    values.push(content);
    this.listing = undefined;
    // lscpu wraps the flags to the terminal's width.
    this.lastField = label === "flags" ? values : undefined;
    // A file that holds such lines, as cpuinfo does, is not one value.
    this.awaited = this.awaited.filter((key) => !key.startsWith("/proc/"));
  }
}

function addNames(names: Set<string>, line: string): void {
  const long = /^[-dl][-r][-w]\S{7,8} .* (\S+)$/.exec(line.replace(/ -> .*/, ""))?.[1];
  for (const name of long ? [long] : line.split(" ")) names.add(name.replace(/[@/]$/, ""));
}

function expandBraces(path: string): string[] {
  const [, before = "", choices, after = ""] = /^([^{]*)\{([^}]*)\}(.*)$/.exec(path) ?? [];
  return choices ? choices.split(",").map((choice) => before + choice + after) : [path];
}

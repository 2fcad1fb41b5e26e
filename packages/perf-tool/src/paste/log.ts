import stripAnsi from "strip-ansi";

const CLOCK = String.raw`\d\d:\d\d:\d\d(?:[.,]\d{1,9})?`;
const ISO_TIME = String.raw`\d{4}[-/]\d\d[-/]\d\d[T ]${CLOCK}(?:Z| ?[+-]\d\d:?\d\d| [A-Z]{3,4}(?= \S+ \S+\]:))?`;
const SYSLOG_TIME = String.raw`[A-Z][a-z]{2} [ \d]?\d ${CLOCK}`;
const TIME = `(?:(?:[A-Z][a-z]{2} )?${ISO_TIME}|${SYSLOG_TIME}|${CLOCK})`;
/** A host and a program, as in `box perf[812]:`. Without its pid, only the kernel is told from prose. */
const SENDER = String.raw`[\w.-]{1,253} (?:[^\s[]{1,100}\[\d+\]|kernel):`;

/** What stands before each line of a log. One line can have several, as under `docker compose logs --timestamps`. */
const PREFIXES = [
  // journald and syslog; with -o short-monotonic or short-unix, in seconds.
  String.raw`(?:${TIME}|\[ *\d+\.\d{6}\]|\d{10}\.\d{6}) ${SENDER}`,
  // A container runtime's own log files, and GitLab.
  String.raw`${ISO_TIME} (?:std(?:out|err) [FP]|[\da-f]{2}[OE]\+?)`,
  // gh run view --log puts the job and the step first.
  String.raw`[^\t\n]{1,200}\t[^\t\n]{1,200}\t\ufeff?${ISO_TIME}`,
  // GitHub Actions, Azure Pipelines, Jenkins, kubectl --timestamps, ts.
  String.raw`\ufeff?${TIME}|\[${TIME}\]`,
  // Compose pads its names, which tells them from `dmesg | grep`.
  String.raw`[a-zA-Z][\w.-]{0,100}(?:[-_]\d+| ) {1,100}\|`,
  // kubectl logs --prefix, and docker build.
  String.raw`\[pod/[^\]\s]{1,400}\]|#\d+ \d+\.\d{1,3}`,
];

/** Mail's quoting, which is also the shell's prompt for more. */
const QUOTING = " {0,8}>(?:[> ]{0,80}>)? ?";
/** A workflow's marks, the echo of Ctrl-C, and the first and last lines of a `script` transcript. */
const MARK = String.raw`##\[\w+\]|\[command\]|\^[CZ]|Script (?:started|done) on .*`;
/** How perf's own rows start. To rule them out first makes a recording of hundreds of megabytes quick. */
const ROW = String.raw` +[\d<]|\d+(?:\.\d{9})?[,;]|\{`;

const NOISE = new RegExp(`^(?!${ROW})(?:${QUOTING}|(?:${PREFIXES.join("|")})(?: |$)|${MARK}){1,8}`, "gm");

/**
 * Takes off what a log, a terminal or mail has added to a program's text: timestamps and names before each line,
 * quoting, colours, `^C`. Lines end in `\n` afterwards, and keep their numbers.
 */
export function stripLog(text: string): string {
  let plain = text.includes("\u001b") ? stripAnsi(text) : text;
  // A terminal also returns to the start of a line that it has not yet written on.
  if (plain.includes("\r"))
    plain = plain.includes("\n")
      ? plain.replace(/(?<!\r)\r+\n\r*|\n\r+(?!\n|\r)/g, "\n").replaceAll("\r", "\n")
      : plain.replaceAll("\r", "\n");
  if (plain.includes("\b")) plain = plain.replace(/^.*[\b].*$/gm, erase);
  // A bare command is spared the compiling of the pattern, which takes milliseconds.
  return /^(?:\$ )?(?:sudo )?perf .*\n?$/.test(plain) ? plain : plain.replace(NOISE, "");
}

/** A transcript holds what was typed and then rubbed out. */
function erase(line: string): string {
  const kept: string[] = [];
  for (const character of line)
    if (character === "\b") kept.pop();
    else kept.push(character);
  return kept.join("");
}

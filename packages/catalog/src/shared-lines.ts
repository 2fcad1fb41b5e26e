/** A file of the data folder. */
export interface DataFile {
  /** The file that this one shares lines with. */
  readonly base?: string;
  /** A pair stands for the base's lines from the one place up to the other. */
  readonly lines: readonly (string | readonly [start: number, end: number])[];
}

/** All the lines of a file, its own and those that it shares. */
export async function linesOf(
  name: string,
  read: (name: string) => Promise<DataFile>,
): Promise<readonly string[]> {
  const { base, lines } = await read(name);
  if (!base) return lines as readonly string[];
  const shared = await linesOf(base, read);
  return lines.flatMap((line) => (typeof line === "string" ? line : shared.slice(...line)));
}

/** A file of the data folder. */
export interface DataFile {
  /** The file that this one shares lines with. */
  readonly base?: string;
  /** A pair stands for the base's lines from the one place up to the other. */
  readonly lines: readonly (string | readonly [start: number, end: number])[];
}

/** A bundler makes a chunk of each file that this can name, so only those in use are loaded. */
export const readDataFile = async (name: string): Promise<DataFile> =>
  (await import(`../data/${name}.json`)).default;

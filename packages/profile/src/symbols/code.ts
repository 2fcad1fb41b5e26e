import type { Frame } from "../profile.ts";

/** Executable code with addresses of its own, which stay the same wherever it is loaded. */
export interface Code {
  /** Empty for generated code. */
  readonly path: string;
  /** What to add to an offset in the file to get the address. */
  shiftAt(offset: number): number;
  /** The function's name, if it can be known while the program still runs. */
  nameAt(address: number): string | undefined;
  /** One address for all of the function that this one is in. {@link describe} gives it no line. */
  functionOf(address: number): number;
  /** One address for all that {@link describe} would say the same of, as far as that is known beforehand. */
  simplify(address: number): number;
  /** The frames at each of some ascending addresses, innermost first. It is called once, when the program has ended. */
  describe(addresses: readonly number[]): Promise<Frame[][]>;
}

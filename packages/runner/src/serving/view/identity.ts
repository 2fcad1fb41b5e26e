import { InputError, type Model } from "@pmukit/perf-core";

/** A CPU as CPUID names it. */
export interface Identity {
  readonly vendor: string;
  readonly family: number;
  readonly model: number;
  readonly stepping: number;
}

/** AMD's models each match a range of numbers, of which libraries know best those of the servers. Newest first. */
const EPYCS = ["26-2-1", "25-11-1", "25-1-1", "23-31-0", "23-1-2"].map((id) => `AuthenticAMD-${id}`);
const FAMILIES = {
  GenuineIntel: [6, 19, 15],
  AuthenticAMD: [23, 25, 26, 21, 16],
  CentaurHauls: [7, 6],
  HygonGenuine: [24],
};
/** Only Skylake's servers are told apart by theirs. */
const STEPPINGS = ["4", "7"];

function* candidates(named: string | undefined): Generator<string> {
  if (named) yield named;
  yield* EPYCS;
  for (const [vendor, families] of Object.entries(FAMILIES))
    for (const family of families)
      for (let model = 0; model < 256; model++)
        for (const stepping of STEPPINGS)
          yield `${vendor}-${family}-${model.toString(16).toUpperCase()}-${stepping}`;
}

/** One CPU that the model stands for: the very one, if it was named as perf names it. */
export function identityOf({ name, cpuid, architecture }: Model, named: string | undefined): Identity {
  if (architecture !== "x86_64")
    throw new InputError(`A program for x86-64 cannot be shown ${name}, which is an ${architecture} CPU.`);
  for (const id of candidates(named)) {
    const [, vendor, family, model = "", stepping = "0"] =
      (cpuid.test(id) && /^(\w+)-(\d+)-([\dA-F]+)(?:-([\dA-F]))?$/.exec(id)) || [];
    if (vendor)
      return {
        vendor,
        family: Number(family),
        model: Number.parseInt(model, 16),
        stepping: Number.parseInt(stepping, 16),
      };
  }
  throw new InputError(
    `The cpuid of ${name} matches no x86 CPU, so a program could not be told what it runs on.`,
  );
}

import { InvalidArgumentError, Option } from "commander";

/** How many functions `profile` and `diff` print. */
export const topOption = (): Option =>
  new Option("--top <n>", "how many functions to print").default(15).argParser((text) => {
    if (!/^\d{1,4}$/.test(text.trim())) throw new InvalidArgumentError("Give a whole number from 0 to 9999.");
    return Number(text);
  });

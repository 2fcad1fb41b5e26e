import { CAPTURE_SCRIPT } from "@pmukit/host";
import { InputError } from "@pmukit/perf-core";
import type { Command } from "commander";
import { print } from "../terminal.ts";
import { thisHostText } from "../this-host.ts";

const EXAMPLES = `
Examples:
  pmukit capture > server.txt
  pmukit capture --script | ssh server sh > server.txt
  pmukit explain --machine server.txt 'perf stat -d ./app'

It needs no root and no network, and holds no host name, user name or address.`;

export function define(command: Command): void {
  command
    .option("--script", "print POSIX shell that does the same where there is no Node")
    .addHelpText("after", EXAMPLES)
    .action(({ script }: { script?: boolean }) => {
      const text = script ? CAPTURE_SCRIPT : thisHostText();
      if (!text)
        throw new InputError(
          "capture describes a Linux machine, through /bin/sh. For another one: pmukit capture --script | ssh HOST sh",
        );
      print(text.trimEnd());
    });
}

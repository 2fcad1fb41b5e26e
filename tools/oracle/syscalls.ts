// Records system-call cases.
import { InputError } from "@pmukit/perf-core";
import { answeredSteps, watchedRegisters } from "./answers.ts";
import { boot, CGROUPS } from "./boot.ts";
import { Dice } from "./dice.ts";
import type { Question } from "./families.ts";
import { heading } from "./host.ts";
import type { StandIn } from "./machines.ts";
import { toProgram } from "./program.ts";

/**
 * Real-time tasks may run for ever, and the multiplexing timer never fires by itself. A system call may wait for RCU,
 * so its thread and those that run its timers outrank play's idlers.
 */
const PREPARE = `echo -1 >/proc/sys/kernel/sched_rt_runtime_us
for file in $(grep -lE '^(ksoftirqd|rcu_sched)' /proc/[0-9]*/comm); do helper rank $(echo $file | cut -d/ -f3) 60; done 2>/dev/null
for pmu in /sys/bus/event_source/devices/*; do echo 2000000 >$pmu/perf_event_mux_interval_ms; done 2>/dev/null`;

function ask(machine: StandIn, questions: readonly Question[]): Map<Question, string | undefined> {
  const registers = Object.values(watchedRegisters(machine)).map((address) => address.toString(16));
  const input = questions.map(({ moves }) => toProgram(moves)).join("");
  const outputs = boot(machine, {
    script: `${PREPARE}\nplay ${[...CGROUPS, ...registers].join(" ")} </input\n`,
    input,
  }).split(".\n");
  return new Map(
    questions.map((question, n) => [question, answeredSteps(machine, question.moves, outputs[n] ?? "")]),
  );
}

/** One line for each case. Two boots ask them in different orders, and agree only if no case leaves a trace. */
export function recordSyscalls(machine: StandIn, questions: readonly Question[]): string[] {
  if (machine.facts?.root === false || machine.facts?.paranoid !== undefined)
    throw new InputError(
      "System calls are played as root: only real-time priorities can hold the tasks in place.",
    );
  const first = ask(machine, questions);
  const second = ask(machine, new Dice("second boot").shuffled(questions));
  return questions.flatMap((question) => {
    const id = `${machine.name}/${question.name}`;
    const [steps, again] = [first.get(question), second.get(question)];
    if (steps && steps === again)
      return [JSON.stringify({ ...heading(machine, question.name), steps: JSON.parse(steps) })];
    console.log(
      `  left out ${id}: ${steps && again ? "the two boots differ" : "the kernel switched a task unasked"}`,
    );
    return [];
  });
}

// Turns a case into the lines that guest/play.c runs.
import { CGROUPS } from "./boot.ts";
import { FLAG_BITS, type Flags } from "./events.ts";
import type { Move } from "./scenario.ts";

/** Actors 0 and 1 are the idlers of CPUs 0 and 1. */
const actorOf = (task = 0): number => task + 2;
const EVENT_OPS = { enable: "E", disable: "D", close: "C" };

function openArguments({ draft, task, cpu, leader, cgroup = "" }: Move & { op: "open" }): string {
  const flags = Object.entries(FLAG_BITS).reduce(
    (sum, [name, bit]) => sum | ((draft[name as keyof Flags] ?? 0) << bit),
    0,
  );
  const { type, config, config1, config2, sample_period, sample_type, branch_sample_type } = draft;
  const words = [type, config, config1, config2, sample_period, sample_type, branch_sample_type, flags];
  const target = [
    task === false ? -1 : actorOf(task === true ? 0 : task),
    cpu,
    leader ?? -1,
    CGROUPS.indexOf(cgroup),
  ];
  return [...words.map((word) => (word ?? 0).toString(16)), ...target].join(" ");
}

/** Each move gets exactly one capital op, which is what the guest answers. */
export function toProgram(moves: readonly Move[]): string {
  const lines: string[] = [];
  /** The actor on each CPU. */
  const seats = [0, 1];
  /** The CPU that was last switched on. Its actor makes the system calls, and its registers are shown. */
  let current = 0;
  let tasks = 1;
  const emit = (op: string, argument: number | string = 0, actor = seats[current], cpu = current): void => {
    lines.push(`${actor} ${op} ${cpu} ${argument}\n`);
  };
  const vacate = (cpu: number, op: "o" | "x"): void => {
    if (cpu < 0 || seats[cpu] === cpu) return;
    emit(op, 0, seats[cpu]);
    seats[cpu] = cpu;
    // The idler cannot take its turn until the task is really off.
    emit("n", 0, cpu);
  };
  const seat = (actor: number, cpu: number): void => {
    vacate(seats.indexOf(actor), "o");
    vacate(cpu, "o");
    emit("i", actor, cpu, cpu);
    seats[cpu] = actor;
  };

  // A task with no events to inherit is an idler's child, and an idler may not get to run later on.
  const births = moves.filter(({ op }) => op === "spawn" || op === "fork");
  emit("s", actorOf(0));
  for (const [n, move] of births.entries())
    if (move.op === "spawn") emit("s", `${actorOf(n + 1)} ${CGROUPS.indexOf(move.cgroup ?? "")}`);
  seat(actorOf(0), 0);

  for (const move of moves) {
    switch (move.op) {
      case "open":
        emit("O", openArguments(move));
        break;
      case "enable":
      case "disable":
      case "close":
        emit(EVENT_OPS[move.op], move.event);
        break;
      case "tick":
        emit("T", move.cpu);
        break;
      case "exec":
        emit("X", 0, actorOf(move.task));
        break;
      case "fork":
        emit("F", actorOf(tasks++), actorOf(move.task));
        break;
      case "spawn":
        tasks++;
        emit("N");
        break;
      case "exit":
        vacate(seats.indexOf(actorOf(move.task)), "x");
        emit("N");
        break;
      case "switch":
      case "migrate": {
        const actor = actorOf(move.task);
        const was = seats.indexOf(actor);
        current = move.cpu ?? (was < 0 ? current : was);
        if (move.op === "switch" || was !== current) seat(actor, current);
        emit("N");
      }
    }
  }
  // Leaving is also a task's last chance to notice that it was disturbed.
  for (const cpu of [0, 1]) vacate(cpu, "o");
  emit("q");
  return `${lines.join("")}.\n`;
}

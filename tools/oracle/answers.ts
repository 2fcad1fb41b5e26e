// Turns what guest/play.c printed into steps with their answers, as `pmukit replay` prints them.
import { constants } from "node:os";
import type { Draft } from "./events.ts";
import { IBS_FETCH_TYPE, isAmd, isIntel, type StandIn } from "./machines.ts";
import type { Move } from "./scenario.ts";

type Json = Record<string, unknown>;

const STATES: Partial<Record<string, string>> = { "0": "inactive", "-1": "off", "-2": "error" };
/** Linux's numbers for counters. */
const [FIRST_FIXED, BTS, FIRST_METRIC] = [32, 47, 48];
const ARM_CYCLES = 31;
/** The version of Arm's PMU from which a counter has 64 bits. */
const ARM_LONG_COUNTERS = 6;
const IN_HEX = ["config", "config1", "config2", "sample_type", "branch_sample_type"];
const NOT_OPEN = "-1";

const hex = (value: bigint | number): string => `0x${value.toString(16)}`;
const unlessEmpty = (record: Json): Json | undefined => (Object.keys(record).length > 0 ? record : undefined);

/** The addresses of the registers that tell what the branch and precise hardware is doing. */
export function watchedRegisters(machine: StandIn): Record<string, number> {
  if (isAmd(machine)) return { DBG_EXTN_CFG: 0xc000_010f, LBR_SELECT: 0xc000_010e };
  if (!isIntel(machine)) return {};
  const lbr: Record<string, number> = machine.features.includes("ARCH_LBR")
    ? { LBR_CTL: 0x14ce }
    : { LBR_SELECT: 0x1c8, DEBUGCTL: 0x1d9 };
  return { PEBS_ENABLE: 0x3f1, ...lbr };
}

/** Only the registers in use: the others keep whatever an earlier case left in them. */
function liveRegisters(machine: StandIn, text: string): Json {
  const words = text.trim().split(" ");
  const values = Object.keys(watchedRegisters(machine)).map((name, n): [string, bigint] => [
    name,
    BigInt(`0x${words[n]}`),
  ]);
  const {
    PEBS_ENABLE = 0n,
    LBR_CTL = 0n,
    LBR_SELECT = 0n,
    DEBUGCTL = 0n,
    DBG_EXTN_CFG = 0n,
  } = Object.fromEntries(values);
  return {
    ...(PEBS_ENABLE !== 0n && { PEBS_ENABLE: hex(PEBS_ENABLE) }),
    ...((LBR_CTL & 1n) !== 0n && { LBR_CTL: hex(LBR_CTL) }),
    ...(((DEBUGCTL & 1n) | (DBG_EXTN_CFG & 0x40n)) !== 0n && { LBR_SELECT: hex(LBR_SELECT) }),
    ...((DBG_EXTN_CFG & 0x4n) !== 0n && { DBG_EXTN_CFG: hex(DBG_EXTN_CFG) }),
  };
}

/** Linux's number for a running event's counter, as pmukit has it. Nothing for an event that is not running. */
function indexOf(machine: StandIn, { config1 = 0n, ...draft }: Draft, word: string): number | undefined {
  const counter = word.split(",")[1];
  if (counter === undefined) return undefined;
  // IBS has no numbered counters, so what the probe says of one means nothing.
  if (usesIbs(machine, draft)) return 0;
  // Linux knows a chained pair by its high half.
  const chained = machine.arm && machine.arm.version < ARM_LONG_COUNTERS && config1 & 1n;
  return Number(counter) - (chained && Number(counter) !== ARM_CYCLES ? 1 : 0);
}

const usesIbs = (machine: StandIn, { type, precise_ip = 0 }: Draft): boolean =>
  isAmd(machine) && (type >= IBS_FETCH_TYPE || precise_ip > 0);

/** An event that is closed, or whose task has exited, has no state. */
function stateOf(machine: StandIn, draft: Draft, word: string): string | null {
  const index = indexOf(machine, draft, word);
  if (index === undefined) return STATES[word] ?? null;
  if (usesIbs(machine, draft)) return "ibs";
  if (index < 0) return "software";
  if (machine.arm && index === ARM_CYCLES) return "fixed0";
  if (index < FIRST_FIXED) return `gp${index}`;
  if (index < BTS) return `fixed${index - FIRST_FIXED}`;
  return index === BTS ? "bts" : `metric${index - FIRST_METRIC}`;
}

function toStep(move: Move): Json {
  if (move.op !== "open") return move;
  const { op, event, draft, task, cpu, leader, cgroup } = move;
  const { label, ...fields } = draft;
  const attr = Object.entries(fields)
    .filter(([key, value]) => value || key === "type" || key === "config")
    .map(([key, value]) => [
      key === "sample_period" && draft.freq ? "sample_freq" : key,
      IN_HEX.includes(key) ? hex(value) : value,
    ]);
  return { op, event, label, attr: Object.fromEntries(attr), task, cpu, leader, cgroup };
}

function errnoOf(result: string): string | undefined {
  if (result === NOT_OPEN) return "EBADF";
  // Node calls 95 ENOTSUP first.
  return Object.entries(constants.errno).findLast(([, number]) => number === Number(result))?.[0];
}

function answer(machine: StandIn, move: Move, line: string, drafts: readonly Draft[]): Json[] {
  const [events = "", registers = ""] = line.split(" |");
  const [result = "", ...words] = events.split(" ");
  // There is no system call to make on an event that is not open.
  if (result === NOT_OPEN && move.op !== "open") return [];
  const [control, extra, copies]: [Json, Json, Json] = [{}, {}, {}];
  const state = words.map((word, n) => {
    const [own = "", ...inherited] = word.split("/");
    const draft = drafts[n] as Draft;
    const [, , select, address = "0", value] = own.split(",");
    const index = indexOf(machine, draft, own) ?? -1;
    if (index >= 0 && index < BTS) {
      const register = BigInt(`0x${select}`);
      control[n] = hex(
        index < FIRST_FIXED ? register : (register >> BigInt(4 * (index - FIRST_FIXED))) & 15n,
      );
    }
    if (address !== "0") extra[n] = [`0x${address}`, `0x${value}`];
    const byTask = inherited
      .map((copy) => copy.split(":"))
      .map(([task, text = ""]) => [task, stateOf(machine, draft, text)]);
    if (byTask.length > 0) copies[n] = Object.fromEntries(byTask);
    return stateOf(machine, draft, own);
  });
  const msr = unlessEmpty(control) && unlessEmpty(liveRegisters(machine, registers));
  const tables = {
    control: unlessEmpty(control),
    msr,
    extra: unlessEmpty(extra),
    copies: unlessEmpty(copies),
  };
  return [{ ...toStep(move), errno: errnoOf(result), state, ...tables }];
}

/** The answered steps as JSON, or nothing if the guest could not play them undisturbed. A failed fork ends a case. */
export function answeredSteps(machine: StandIn, moves: readonly Move[], output: string): string | undefined {
  const lines = output.split("\n").slice(0, -1);
  const endsInFailedFork = moves[lines.length - 1]?.op === "fork" && !lines.at(-1)?.startsWith("0 ");
  if (lines.length !== moves.length && !endsInFailedFork) return undefined;
  const drafts = moves.flatMap((move) => (move.op === "open" ? move.draft : []));
  return JSON.stringify(lines.flatMap((line, n) => answer(machine, moves[n] as Move, line, drafts)));
}

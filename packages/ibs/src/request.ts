// Reads an event's attributes: what it wants in the control register, or why it cannot be opened.
import {
  type Attr,
  hasBranchStack,
  isSampling,
  type PerfEvent,
  type Refusal,
  refuse,
} from "@pmukit/perf-core";
import type { Features } from "./features.ts";
import { LATENCY_STEP, OP, OP_CTL, PERIOD_STEP, type Sampler } from "./registers.ts";

export interface Request {
  /** The control register, without its period or enable bit. */
  readonly control: bigint;
  readonly period: number;
  /** False if it has a filter that the silicon does not model. */
  readonly modelled: boolean;
}

const STREAMING_STORES = 1n << 12n;
const SOFTWARE_FILTER = 1n;

const invalid = (rule: string, reason: string, fix: string): Refusal => refuse("EINVAL", rule, reason, fix);

/** The nearest period, at or below the one asked for, that the hardware can be given. */
export const roundPeriod = (period: number, { shortestPeriod }: Features): number =>
  Math.max(shortestPeriod, period - (period % PERIOD_STEP));

function checkCompany({ pmu, attr, leader, id }: PerfEvent): Refusal | undefined {
  if (hasBranchStack(attr))
    return refuse(
      "EOPNOTSUPP",
      "ibs-branches",
      "IBS samples have no branch stack",
      "Sample branches with an event that is not precise",
    );
  if (![leader, ...leader.siblings].some((member) => member.id !== id && member.pmu === pmu))
    return undefined;
  return invalid(
    "ibs-group",
    `${pmu.name} runs one event at a time, so a group cannot have two`,
    "Take the events out of their group",
  );
}

function checkExclusion(attr: Attr, { privilege }: Features): Refusal | undefined {
  if (attr.exclude_host || attr.exclude_guest)
    return invalid("ibs-guests", "IBS cannot tell the host from a guest", "Drop the G or H modifier");
  if (!(attr.exclude_user || attr.exclude_kernel || attr.exclude_hv)) return undefined;
  if (privilege === "hardware" || (privilege === "swfilt" && attr.config2 & SOFTWARE_FILTER))
    return undefined;
  return invalid(
    "ibs-privilege",
    "IBS cannot tell the user from the kernel",
    privilege === "swfilt"
      ? "Use ibs_op/swfilt=1/u, which drops the other samples, or an event that is not precise"
      : "Sample both, which needs root or perf_event_paranoid 1, or use an event that is not precise",
  );
}

/** Why a fixed period will not do, if it will not. */
export function checkPeriod(period: number, { refusesShort, shortestPeriod }: Features): Refusal | undefined {
  if (!refusesShort || period >= shortestPeriod) return undefined;
  return invalid(
    "ibs-period",
    `an IBS period is at least ${shortestPeriod}, not ${period}`,
    `Use a period of ${shortestPeriod} or more`,
  );
}

/** An event that asks for no samples may give its period in `config`, as the control register has it. */
function periodOf(attr: Attr, sampler: Sampler, features: Features): number | Refusal {
  const inConfig = sampler.periodOf(attr.config);
  if (isSampling(attr) && inConfig > 0)
    return invalid(
      "ibs-two-periods",
      "it has a period in config as well as its own",
      "Clear the period in config",
    );
  if (attr.sample_freq > 0) return features.shortestPeriod;
  const period = attr.sample_period || inConfig;
  if (period === 0)
    return invalid(
      "ibs-counting",
      "IBS samples, and cannot just count",
      "Use perf record, or an event that is not precise",
    );
  return checkPeriod(period, features) ?? roundPeriod(period, features);
}

export function requestOf(event: PerfEvent, sampler: Sampler, features: Features): Request | Refusal {
  const { attr } = event;
  const { latency, latencyNeedsL3Miss, streamingStores } = features;
  if (attr.config & ~features.configBits)
    return invalid(
      "ibs-config",
      `config has bits that ${sampler.name} lacks`,
      `Use only the terms ${Object.keys(features.sysfs.format).join(", ")}`,
    );
  const period =
    (features.vets ? checkCompany(event) : undefined) ??
    checkExclusion(attr, features) ??
    periodOf(attr, sampler, features);
  if (typeof period !== "number") return period;

  const cycles = latency ? Number(BigInt.asUintN(latency.bits, attr.config1)) : 0;
  if (latency && cycles > 0 && (cycles < LATENCY_STEP || cycles > latency.most))
    return invalid(
      "ibs-latency",
      `${latency.name} is from ${LATENCY_STEP} to ${latency.most} cycles, not ${cycles}`,
      `Use ${latency.name}=${LATENCY_STEP}`,
    );
  let control = attr.config & ~sampler.packPeriod(sampler.longestPeriod);
  if (sampler !== OP) return { control, period, modelled: cycles === 0 && !(control & sampler.l3MissOnly) };
  if (cycles > 0) {
    control |= OP_CTL.LATENCY_ON | (BigInt(Math.floor(cycles / LATENCY_STEP) - 1) << OP_CTL.LATENCY_SHIFT);
    if (latencyNeedsL3Miss) control |= OP.l3MissOnly;
  }
  return { control, period, modelled: !(streamingStores && attr.config1 & STREAMING_STORES) };
}

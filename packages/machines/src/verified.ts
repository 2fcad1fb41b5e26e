import { KERNELS, type KernelVersion } from "@pmukit/perf-core";

/** A test holds each of these to a recording of that release. */
const VERIFIED: Readonly<Record<KernelVersion, string>> = {
  "6.1": `alderlake alderlaken amdzen1 amdzen2 amdzen3 amdzen4 broadwell broadwellde broadwellx
    cascadelakex emeraldrapids haswell haswellx hygon icelake icelakex ivybridge ivytown jaketown
    rocketlake sandybridge sapphirerapids skylake skylakex tigerlake`,
  "6.12": `alderlake alderlaken amdzen1 amdzen2 amdzen3 amdzen4 amdzen5 broadwell broadwellde broadwellx
    cascadelakex emeraldrapids graniterapids haswell haswellx hygon icelake icelakex ivybridge
    ivytown jaketown lujiazui lunarlake meteorlake nehalemep neoverse-n1 neoverse-v1 neoverse-v2
    rocketlake sandybridge sapphirerapids sierraforest skylake skylakex tigerlake wudaokou`,
  "7.3": `alderlake alderlaken amdzen1 amdzen2 amdzen3 amdzen4 amdzen5 amdzen6 arrowlake broadwell
    broadwellde broadwellx cascadelakex clearwaterforest emeraldrapids graniterapids haswell haswellx
    hygon icelake icelakex ivybridge ivytown jaketown lujiazui lunarlake meteorlake nehalemep novalake
    pantherlake rocketlake sandybridge sapphirerapids sierraforest skylake skylakex tigerlake wudaokou`,
};

const LISTS = KERNELS.map(({ version }) => ({ version, models: VERIFIED[version].split(/\s+/) }));

/** The releases of Linux whose recordings a model agrees with. */
export const verifiedOn = (model: string): KernelVersion[] =>
  LISTS.filter(({ models }) => models.includes(model)).map(({ version }) => version);

// The cores of the built-in models. Caches and TLBs have been checked against what real CPUs report in CPUID, mostly in
// the dumps of libcpuid and InstLatx64. Widths and windows have been checked against LLVM's scheduling models and Jiajie
// Chen's notes, which quote the vendors. Nova Lake and Zen 6 are unchecked; docs/silicon.md has the smaller gaps, and the
// figures on which sources disagree. The last level varies by part, so each model has that of a common one: on AMD, of
// one core complex. The latencies of the first two levels follow the vendors' published figures, but are unchecked. Those
// beyond L2 are round figures, and only Zen 3's and Zen 5's have been held to real CPUs.
import { type CoreDesign, GENERIC_CORE, Operation } from "@pmukit/silicon";

const cache = (kilobytes: number, ways: number): CoreDesign["l1i"] => ({ kilobytes, ways });
const level = (kilobytes: number, ways: number, latency: number, interval: number): CoreDesign["l2"] => ({
  kilobytes,
  ways,
  latency,
  interval,
});

/** A client's last level is on a short ring. */
const client = (core: CoreDesign, megabytes: number, ways: number, latency = 42): CoreDesign => ({
  ...core,
  l3: level(1024 * megabytes, ways, latency, 4),
  memory: { latency: 200 + latency, interval: 10 },
});

/** A server's is further away, and gives one core less. */
const server = (core: CoreDesign, megabytes: number, ways: number, latency: number): CoreDesign => ({
  ...core,
  l3: level(1024 * megabytes, ways, latency, 8),
  memory: { latency: 220 + latency, interval: 16 },
});

const NEHALEM: CoreDesign = {
  ...GENERIC_CORE,
  name: "Nehalem",
  window: 128,
  misprediction: 16,
  loads: 1,
  missesInFlight: 10,
  costs: {
    [Operation.INTEGER]: [1, 0.33],
    [Operation.BRANCH]: [1, 1],
    [Operation.DIVIDE_32]: [24, 10],
    [Operation.DIVIDE_64]: [42, 27],
    [Operation.FLOAT_ADD]: [3, 1],
    [Operation.FLOAT_MULTIPLY]: [5, 1],
    [Operation.DIVIDE_SINGLE]: [13, 12],
    [Operation.DIVIDE_DOUBLE]: [21, 20],
  },
  l1i: cache(32, 4),
  l2: level(256, 8, 10, 3),
  tlbs: { data: 64, code: 128, second: 512 },
};
const SANDY_BRIDGE: CoreDesign = {
  ...NEHALEM,
  name: "Sandy Bridge",
  window: 168,
  loads: 2,
  l1i: cache(32, 8),
  l2: level(256, 8, 12, 3),
};
const HASWELL: CoreDesign = {
  ...SANDY_BRIDGE,
  name: "Haswell",
  window: 192,
  costs: {
    [Operation.DIVIDE_32]: [24, 10],
    [Operation.DIVIDE_64]: [38, 24],
    [Operation.FLOAT_ADD]: [3, 1],
    [Operation.FLOAT_MULTIPLY]: [5, 0.5],
    [Operation.FLOAT_FUSED]: [5, 0.5],
    [Operation.DIVIDE_SINGLE]: [12, 7],
    [Operation.DIVIDE_DOUBLE]: [19, 13],
  },
  tlbs: { data: 64, code: 128, second: 1024 },
};
const BROADWELL: CoreDesign = { ...HASWELL, name: "Broadwell", tlbs: { ...HASWELL.tlbs, second: 1536 } };
const SKYLAKE: CoreDesign = {
  ...BROADWELL,
  name: "Skylake",
  window: 224,
  missesInFlight: 12,
  costs: { [Operation.DIVIDE_32]: [24, 6], [Operation.DIVIDE_64]: [38, 24] },
  l2: level(256, 4, 12, 2),
};
const SKYLAKE_SERVER = server({ ...SKYLAKE, l2: level(1024, 16, 14, 2) }, 35.75, 11, 70);
const SUNNY_COVE: CoreDesign = {
  ...SKYLAKE,
  name: "Sunny Cove",
  width: 5,
  window: 352,
  stores: 2,
  costs: {},
  l1d: { ...cache(48, 12), latency: 5 },
  l2: level(512, 8, 13, 2),
  tlbs: { data: 64, code: 128, second: 2048 },
};
const WILLOW_COVE: CoreDesign = { ...SUNNY_COVE, l2: level(1280, 20, 14, 2) };
const GOLDEN_COVE: CoreDesign = {
  ...SUNNY_COVE,
  name: "Golden Cove",
  width: 6,
  window: 512,
  loads: 3,
  missesInFlight: 16,
  costs: { [Operation.INTEGER]: [1, 0.2], [Operation.FLOAT_ADD]: [2, 0.5] },
  l2: level(2048, 16, 16, 2),
  // CPUID says 64 for loads, but Intel's description of the core says 96.
  tlbs: { data: 96, code: 256, second: 2048 },
};
const REDWOOD_COVE: CoreDesign = { ...GOLDEN_COVE, name: "Redwood Cove", l1i: cache(64, 16) };
/** Its level of 192 KB between the first and the L2 is left out. */
const LION_COVE: CoreDesign = {
  ...REDWOOD_COVE,
  name: "Lion Cove",
  width: 8,
  window: 576,
  l1d: { ...cache(48, 12), latency: 4 },
  l2: level(2560, 10, 17, 2),
  tlbs: { data: 128, code: 256, second: 2048 },
};
const LARGE_LION_COVE: CoreDesign = { ...LION_COVE, l2: level(3072, 12, 17, 2) };
const COUGAR_COVE: CoreDesign = {
  ...LARGE_LION_COVE,
  name: "Cougar Cove",
  tlbs: { ...LION_COVE.tlbs, second: 3072 },
};
/** Four of these share an L2, which each is taken to have to itself. */
const GRACEMONT: CoreDesign = {
  ...GENERIC_CORE,
  name: "Gracemont",
  width: 5,
  window: 256,
  stores: 2,
  costs: { [Operation.FLOAT_ADD]: [3, 0.5] },
  l1i: cache(64, 8),
  l1d: { ...cache(32, 8), latency: 3 },
  l2: level(2048, 16, 17, 3),
  // Intel's description of the core says 32 for data, but CPUID and measurements say 48.
  tlbs: { data: 48, code: 64, second: 2048 },
};
const CRESTMONT: CoreDesign = {
  ...GRACEMONT,
  name: "Crestmont",
  width: 6,
  tlbs: { ...GRACEMONT.tlbs, second: 3072 },
};
const SKYMONT: CoreDesign = {
  ...CRESTMONT,
  name: "Skymont",
  width: 8,
  window: 416,
  loads: 3,
  costs: { [Operation.INTEGER]: [1, 0.125], [Operation.FLOAT_ADD]: [2, 0.25] },
  l1d: { ...cache(32, 8), latency: 4 },
  l2: level(4096, 16, 19, 3),
  tlbs: { data: 48, code: 128, second: 4096 },
};

const ZEN3: CoreDesign = {
  name: "Zen 3",
  width: 6,
  window: 256,
  misprediction: 14,
  takenBranch: 1.25,
  loads: 3,
  stores: 2,
  forwarding: { integer: 1, vector: 9 },
  missesInFlight: 14,
  costs: {
    [Operation.BITS]: [2, 0.5],
    [Operation.DIVIDE_32]: [10, 6],
    [Operation.DIVIDE_64]: [13, 7],
    [Operation.VECTOR]: [1, 0.25],
    [Operation.VECTOR_MULTIPLY]: [3, 0.5],
    [Operation.FLOAT_ADD]: [3, 0.5],
    [Operation.FLOAT_MULTIPLY]: [3, 0.5],
    [Operation.ATOMIC]: [8, 8],
  },
  l1i: cache(32, 8),
  l1d: { ...cache(32, 8), latency: 4 },
  l2: level(512, 8, 12, 2),
  l3: level(32_768, 16, 48, 4),
  // What a virtual machine on a busy EPYC was measured to get.
  lastLevelShare: 6144,
  memory: { latency: 380, interval: 13 },
  tlbs: { data: 64, code: 64, second: 2048, secondCode: 512 },
};
const ZEN2: CoreDesign = {
  ...ZEN3,
  name: "Zen 2",
  width: 5,
  window: 224,
  misprediction: 17,
  loads: 2,
  stores: 1,
  costs: {
    ...ZEN3.costs,
    [Operation.DIVIDE_32]: [22, 22],
    [Operation.DIVIDE_64]: [30, 30],
    [Operation.FLOAT_FUSED]: [5, 0.5],
  },
  l3: level(16_384, 16, 39, 4),
};
const ZEN1: CoreDesign = {
  ...ZEN2,
  name: "Zen",
  window: 192,
  forwarding: { integer: 5, vector: 9 },
  l1i: cache(64, 4),
  l3: level(8192, 16, 35, 4),
  tlbs: { ...ZEN2.tlbs, second: 1536 },
};
const ZEN4: CoreDesign = {
  ...ZEN3,
  name: "Zen 4",
  window: 320,
  l2: level(1024, 8, 14, 2),
  tlbs: { ...ZEN3.tlbs, data: 72, second: 3072 },
};
const ZEN5: CoreDesign = {
  ...ZEN4,
  name: "Zen 5",
  width: 8,
  window: 448,
  misprediction: 17,
  takenBranch: 0.625,
  loads: 4,
  costs: {
    ...ZEN4.costs,
    [Operation.INTEGER]: [1, 0.17],
    [Operation.BRANCH]: [1, 0.33],
    [Operation.MULTIPLY]: [3, 0.33],
    [Operation.FLOAT_ADD]: [2, 0.5],
    [Operation.ATOMIC]: [17, 17],
  },
  l1d: { ...cache(48, 12), latency: 4 },
  l2: level(1024, 16, 14, 1),
  memory: { latency: 440, interval: 9 },
  tlbs: { data: 96, code: 64, second: 4096, secondCode: 2048 },
};

/** The cores of a hybrid CPU share the last level. */
const hybrid = (cores: CoreDesign[], megabytes: number, latency: number): CoreDesign[] =>
  cores.map((core) => client(core, megabytes, 12, latency));

/** By model, one for each type of core. A model that is not here has the generic core. */
export const DESIGNS: Readonly<Record<string, readonly CoreDesign[]>> = {
  nehalemep: [client(NEHALEM, 8, 16)],
  sandybridge: [client(SANDY_BRIDGE, 8, 16, 30)],
  jaketown: [server(SANDY_BRIDGE, 20, 20, 40)],
  ivybridge: [client(SANDY_BRIDGE, 8, 16, 30)],
  ivytown: [server(SANDY_BRIDGE, 25, 20, 42)],
  haswell: [client(HASWELL, 8, 16, 36)],
  haswellx: [server(HASWELL, 30, 20, 50)],
  broadwell: [client(BROADWELL, 6, 12)],
  broadwellx: [server(BROADWELL, 35, 20, 55)],
  broadwellde: [server(BROADWELL, 12, 12, 50)],
  skylake: [client(SKYLAKE, 8, 16)],
  skylakex: [SKYLAKE_SERVER],
  cascadelakex: [SKYLAKE_SERVER],
  cannonlake: [client({ ...SKYLAKE, costs: {} }, 4, 16)],
  icelake: [client(SUNNY_COVE, 8, 16)],
  rocketlake: [client(SUNNY_COVE, 16, 16, 50)],
  icelakex: [server(WILLOW_COVE, 54, 12, 75)],
  tigerlake: [client(WILLOW_COVE, 12, 12, 48)],
  sapphirerapids: [server(GOLDEN_COVE, 105, 15, 100)],
  emeraldrapids: [server(GOLDEN_COVE, 260, 20, 105)],
  graniterapids: [server(REDWOOD_COVE, 480, 16, 110)],
  sierraforest: [server({ ...CRESTMONT, l2: level(4096, 16, 20, 3) }, 108, 12, 100)],
  clearwaterforest: [server(SKYMONT, 576, 16, 110)],
  alderlake: hybrid([{ ...GOLDEN_COVE, l2: level(1280, 10, 15, 2) }, GRACEMONT], 30, 60),
  alderlaken: [client(GRACEMONT, 6, 12, 60)],
  meteorlake: hybrid([REDWOOD_COVE, CRESTMONT], 24, 70),
  lunarlake: [client(LION_COVE, 12, 12, 52), { ...SKYMONT, l3: undefined }],
  arrowlake: hybrid([LARGE_LION_COVE, SKYMONT], 36, 80),
  pantherlake: hybrid([COUGAR_COVE, SKYMONT], 18, 55),
  // Its low-power cores have no last level.
  arrowlakeh: [
    ...hybrid([LARGE_LION_COVE, SKYMONT], 24, 80),
    { ...client(CRESTMONT, 24, 12, 80), l3: undefined },
  ],
  // The manuals of this one and of Zen 6 are not out, so they have the cores of Arrow Lake and Zen 5.
  novalake: hybrid([LARGE_LION_COVE, SKYMONT], 36, 80),
  amdzen1: [ZEN1],
  hygon: [ZEN1],
  amdzen2: [ZEN2],
  amdzen3: [ZEN3],
  amdzen4: [ZEN4],
  amdzen5: [ZEN5],
  amdzen6: [ZEN5],
};

import { models } from "@pmukit/machines";
import { extendModel } from "@pmukit/silicon";
import { describe, expect, it } from "vitest";

/** The design of each type of core, as a driver finds it on the board. */
function designsOf(name) {
  const designs = [];
  const model = models.find((one) => one.name === name);
  extendModel(model, {
    pmus({ chips, topology }) {
      designs.push(...topology.coreTypes.map(([cpu]) => chips[cpu].core.design));
      return [];
    },
  }).boot({ cpus: 12 });
  return designs;
}

const GRACEMONT = { data: 48, code: 64, second: 2048 };
const CRESTMONT = { data: 48, code: 64, second: 3072 };
const SKYMONT = { data: 48, code: 128, second: 4096 };
const LION_COVE = { data: 128, code: 256, second: 2048 };

describe("the built-in designs", () => {
  it.each([
    ["alderlake", [{ data: 96, code: 256, second: 2048 }, GRACEMONT]],
    ["alderlaken", [GRACEMONT]],
    ["arrowlakeh", [LION_COVE, SKYMONT, CRESTMONT]],
    ["pantherlake", [{ data: 128, code: 256, second: 3072 }, SKYMONT]],
  ])("give each core of %s its TLBs", (name, tlbs) => {
    expect(designsOf(name).map((design) => design.tlbs)).toEqual(tlbs);
  });

  it.each([
    ["lunarlake", [12_288, undefined]],
    ["arrowlakeh", [24_576, 24_576, undefined]],
  ])("give the low-power cores of %s no last level", (name, kilobytes) => {
    expect(designsOf(name).map(({ l3 }) => l3?.kilobytes)).toEqual(kilobytes);
  });
});

export { type AbiAttr, ATTR_BYTES, completeAbiAttr, decodeAttr, encodeAttr, PERF_FORMAT } from "./attr.ts";
export { Bytes } from "./records/bytes.ts";
export { MISC, RECORD, type Source } from "./records/header.ts";
export { writeSample } from "./records/sample.ts";
export {
  type Mapping,
  type Moment,
  type Sideband,
  type ThreadId,
  writeSideband,
} from "./records/sideband.ts";

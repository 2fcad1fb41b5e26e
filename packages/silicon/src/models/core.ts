import type { Needs } from "../stream/quantity.ts";
import type { Span } from "../stream/span.ts";
import { type CoreDesign, GENERIC_CORE } from "./design.ts";
import { CACHE_MODEL, type Hierarchy, hierarchyOf, Socket } from "./hierarchy.ts";
import { PREDICTOR_MODEL } from "./predictor.ts";
import { type Prefetcher, prefetcher } from "./prefetcher.ts";
import { TIME_MODEL, TimeModel } from "./time.ts";

/** Each goes up whenever a change to that model, or to a core's design, changes counts. */
const VERSIONS = { predictor: 1, caches: 3, time: 2 };

/** Names each model that is needed, with its version. Estimates can be compared only if these are the same. */
export function describeModels({ predictor, predictorNearSamples, caches, time }: Needs): string[] {
  return [
    ...(predictor || predictorNearSamples ? [`predictor ${VERSIONS.predictor}: ${PREDICTOR_MODEL}`] : []),
    ...(caches ? [`caches ${VERSIONS.caches}: ${CACHE_MODEL}`] : []),
    ...(time ? [`time ${VERSIONS.time}: ${TIME_MODEL}`] : []),
  ];
}

/** The models of one core, which all its threads share. Each is built when it is first needed. */
export class Core {
  private hierarchy: Hierarchy | undefined = undefined;
  private prefetcher: Prefetcher | undefined = undefined;
  private time: TimeModel | undefined = undefined;

  constructor(
    readonly design: CoreDesign = GENERIC_CORE,
    private readonly socket = new Socket(),
  ) {}

  /** @internal Takes a span through the models that either needs, unless a core has done so. */
  run(span: Span, needs: Needs, more: Needs = needs): void {
    if (span.core || span.batch.counts || !(needs.caches || more.caches)) return;
    span.core = this;
    this.hierarchy ??= hierarchyOf(this.design, this.socket);
    this.hierarchy(span, needs.tlbs || more.tlbs);
    if (needs.prefetcher || more.prefetcher) {
      this.prefetcher ??= prefetcher();
      this.prefetcher(span);
    }
    if (needs.time) {
      this.time ??= new TimeModel(this.design);
      this.time.run(span);
    }
  }
}

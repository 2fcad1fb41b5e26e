// What only metrics need. A lazy import of the whole package would keep all of it in a bundle's first chunk.
export { joinMetrics, literalsFor, loadCommonMetrics, MetricTable, scaleOf } from "@pmukit/catalog";

export { models } from "./models.ts";
export { findModel, Registry } from "./registry.ts";

/**
 * Something that the user can put right, with a message fit to show as it is. Its name lets perf-core's
 * `isInputError` recognise it.
 */
export class TraceError extends Error {
  override readonly name = "InputError";
}

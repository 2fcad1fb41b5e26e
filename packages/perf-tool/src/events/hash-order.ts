const GOLDEN_RATIO = 0x9e3779b97f4a7c15n;

function hashOf(event: string): number {
  const text = event.replaceAll("/", "@");
  // The hash has 64 bits, which are kept in two halves until the end.
  let low = 0;
  let high = 0;
  for (let at = 0; at < text.length; at++) {
    const sum = low * 31 + text.charCodeAt(at);
    low = sum >>> 0;
    high = (high * 31 + (sum - low) / 2 ** 32) >>> 0;
  }
  return Number(BigInt.asUintN(64, ((BigInt(high) << 32n) + BigInt(low)) * GOLDEN_RATIO) >> 32n);
}

/**
 * perf lists a metric's events as they lie in a hash table, and the order decides which leads and sways their
 * shares. Within a bucket the latest to arrive comes first, and all arrive again each time that the table doubles.
 * perf fills the table part by part of a formula, so in a long one two that share a bucket may be the other way round.
 */
export function inHashOrder(events: readonly string[]): string[] {
  let entries: { event: string; hash: number }[] = [];
  let bits = 2;
  const listed = (): typeof entries =>
    entries.toReversed().sort((a, b) => (a.hash >>> (32 - bits)) - (b.hash >>> (32 - bits)));
  for (const event of events) {
    if (Math.floor(((entries.length + 1) * 4) / 3) > 2 ** bits) [entries, bits] = [listed(), bits + 1];
    entries.push({ event, hash: hashOf(event) });
  }
  return listed().map(({ event }) => event);
}

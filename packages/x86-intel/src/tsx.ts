import { type Refusal, refuse } from "@pmukit/perf-core";
import { EVTSEL, highBits, type X86Event } from "@pmukit/x86";

const IN_TX = 1;
const IN_TX_CHECKPOINTED = 2;
export const TSX_BITS = BigInt(IN_TX | IN_TX_CHECKPOINTED) << 32n;
export const TSX_FORMATS = { in_tx: "config:32", in_tx_cp: "config:33" };

/** Whether an aborted transaction takes the event's count back, which only general counter 2 can do. */
export const isCheckpointed = (encoding: number): boolean => (highBits(encoding) & IN_TX_CHECKPOINTED) !== 0;

/** The rules for an event that counts inside transactions. */
export function checkTsx({ attr, hw }: X86Event): Refusal | undefined {
  if ((highBits(hw.encoding) & (IN_TX | IN_TX_CHECKPOINTED)) === 0) return undefined;
  if (hw.encoding & EVTSEL.ANY || attr.precise_ip > 0) {
    const reason = "in_tx and in_tx_cp go with neither AnyThread nor precise sampling";
    return refuse("EOPNOTSUPP", "tsx", reason, "Drop one of them");
  }
  if (!isCheckpointed(hw.encoding) || attr.sample_period === 0 || attr.sample_period >= 0x7fff_ffff)
    return undefined;
  const reason = "an overflow would abort the transaction whose count in_tx_cp then takes back";
  return refuse("EOPNOTSUPP", "tsx", reason, "Count it, or use a period of 0x7FFFFFFF or more");
}

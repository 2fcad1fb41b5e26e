import { calls } from "./calls.ts";
import type { Calls } from "./protocol.ts";

self.onmessage = async ({ data }: MessageEvent<{ name: keyof Calls; input: never }>): Promise<void> => {
  try {
    self.postMessage({ output: await calls[data.name](data.input) });
  } catch (error) {
    self.postMessage({ error: String(error) });
  }
};

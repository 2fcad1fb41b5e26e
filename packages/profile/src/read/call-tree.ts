import type { Frame, Location, Profile } from "../profile.ts";
import { addTo } from "./functions.ts";

/** A function, as reached through one chain of calls. */
export interface CallNode {
  readonly name: string;
  /** With all that it calls: each event of the first profile, then each of the next. */
  readonly values: number[];
  readonly children: Map<string, CallNode>;
}

/**
 * The calls of some profiles with the same events, in one tree: what a flame graph draws. Unless all have call stacks,
 * functions stand under their source files or binaries.
 */
export function callTree(profiles: readonly Profile[]): CallNode {
  const events = profiles[0]?.events.length ?? 0;
  const stacks = profiles.every((profile) => profile.stacks);
  const node = (name: string): CallNode => ({
    name,
    values: Array(events * profiles.length).fill(0),
    children: new Map(),
  });
  const root = node("all");
  profiles.forEach(({ locations, samples }, side) => {
    for (const { stack, values } of samples) {
      let at = root;
      const descend = (name: string): void => {
        const child = at.children.get(name) ?? node(name);
        at.children.set(name, child);
        at = child;
      };
      for (let depth = stacks ? stack.length - 1 : 0; depth >= 0; depth--) {
        const { frames } = locations[stack[depth] as number] as Location;
        const { home, name } = frames.at(-1) as Frame;
        if (!stacks && home !== name) descend(home);
        for (let inner = frames.length - 1; inner >= 0; inner--) descend((frames[inner] as Frame).name);
      }
      values.forEach((value, event) => {
        (at.values[side * events + event] as number) += value;
      });
    }
  });
  // Parents come before their children, so that going backwards adds each subtree up before it is used.
  const order = [root];
  for (const { children } of order) for (const child of children.values()) order.push(child);
  for (const { values, children } of order.reverse())
    for (const child of children.values()) addTo(values, child.values);
  return root;
}

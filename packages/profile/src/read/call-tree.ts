import type { Frame, Location, Profile } from "../profile.ts";
import { addTo, byCallers } from "./functions.ts";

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
  const childOf = ({ children }: CallNode, name: string): CallNode => {
    if (!children.has(name)) children.set(name, node(name));
    return children.get(name) as CallNode;
  };
  profiles.forEach(({ locations, samples }, side) => {
    const descend = (from: CallNode, location: number): CallNode => {
      const { frames } = locations[location] as Location;
      const { home, name } = frames.at(-1) as Frame;
      const outer = !stacks && home !== name ? childOf(from, home) : from;
      return frames.reduceRight((parent, frame) => childOf(parent, frame.name), outer);
    };
    for (const { callers, samples: called } of byCallers(samples)) {
      const caller = stacks ? callers.reduceRight(descend, root) : root;
      for (const { location, values } of called) {
        const sums = descend(caller, location).values;
        values.forEach((value, event) => {
          (sums[side * events + event] as number) += value;
        });
      }
    }
  });
  // Parents come before their children, so that going backwards adds each subtree up before it is used.
  const order = [root];
  for (const { children } of order) for (const child of children.values()) order.push(child);
  for (const { values, children } of order.reverse())
    for (const child of children.values()) addTo(values, child.values);
  return root;
}

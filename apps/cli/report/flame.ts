import type { Values } from "./data.ts";
import { element, trend } from "./dom.ts";
import { count, percent, relativeChange, signed } from "./numbers.ts";
import type { View } from "./view.ts";

interface Node {
  readonly name: string;
  readonly depth: number;
  readonly values: Values;
  readonly parent: Node | undefined;
  readonly children: Node[];
}

/** As a fraction of the graph's width: about a pixel. */
const NARROWEST = 0.0008;
const TRUNK = 0.95;
const HINT = "Point at a bar for its counts. Click it to zoom in, and the top bar to zoom out.";

function nodesOf({ report: { calls, names } }: View): Node[] {
  const path: Node[] = [];
  return calls.map(([name, depth, values]) => {
    const node: Node = { name: names[name] ?? "", depth, values, parent: path[depth - 1], children: [] };
    node.parent?.children.push(node);
    path[depth] = node;
    return node;
  });
}

/** The same function has the same warm hue everywhere. */
const hueOf = (name: string): number =>
  35 + ([...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 997, 7) % 60);

/** Callers above callees, each as wide as all that it and they count. */
export function flameGraph(view: View): HTMLElement {
  const { isDifference, hasStacks } = view.report;
  const nodes = nodesOf(view);
  const root = nodes[0] as Node;
  let focus = root;
  const graph = element("div", { className: "flame" });
  const frame = element("div", { className: "frame graph" }, graph);
  let isFirst = true;
  const caption = element("p", { className: "caption" });
  const widthOf = ({ values }: Node): number => view.pair(values)[view.baseWidths ? 0 : 1];
  const changeOf = ({ values }: Node): number => view.pair(values)[1] - view.pair(values)[0];

  function describe(node: Node): string {
    const [base, next] = view.pair(node.values);
    return isDifference
      ? `${node.name}: ${signed(next - base)} (${relativeChange(base, next)}), from ${count(base)} to ${count(next)}`
      : `${node.name}: ${count(next)} (${percent(next, widthOf(root))})`;
  }

  function bar(node: Node, left: number, width: number, greatest: number): HTMLElement {
    const shown = element(
      "button",
      { title: describe(node), tabIndex: width > 0.02 ? 0 : -1 },
      width > 0.015 ? node.name : "",
    );
    shown.className = isDifference ? trend(changeOf(node)) : "";
    if (view.search) shown.classList.add(view.matches(node.name) ? "found" : "faded");
    shown.style.cssText = `left:${100 * left}%;width:${100 * width}%;--depth:${node.depth};--hue:${hueOf(node.name)}`;
    shown.style.setProperty("--strength", `${Math.sqrt(Math.abs(changeOf(node)) / greatest)}`);
    shown.onpointerenter = shown.onfocus = () => caption.replaceChildren(shown.title);
    shown.onclick = () => {
      focus = node;
      const row = view.report.rows.findIndex(({ name }) => name === node.name);
      view.change(row < 0 ? {} : { selected: row });
      graph.querySelectorAll("button")[node.depth]?.focus({ preventScroll: true });
    };
    return shown;
  }

  /** What the search finds, counting nothing twice. */
  function found(): number {
    const open = [root];
    let sum = 0;
    for (const node of open)
      if (node !== root && view.matches(node.name)) sum += widthOf(node);
      else for (const child of node.children) open.push(child);
    return sum;
  }

  const rest = (): void =>
    caption.replaceChildren(
      view.search
        ? `What matches, with all that it calls: ${percent(found(), widthOf(root))} of the total.`
        : HINT,
    );
  graph.onpointerleave = rest;

  view.draws(() => {
    if (widthOf(focus) === 0) focus = root;
    const greatest = nodes.reduce((most, node) => Math.max(most, Math.abs(changeOf(node))), 1);
    const placed: [Node, number, number][] = [];
    for (let above = focus.parent; above; above = above.parent) placed.unshift([above, 0, 1]);
    const open: [Node, number, number][] = [[focus, 0, 1]];
    for (const [node, start] of open) {
      let left = start;
      for (const child of node.children.toSorted((a, b) => widthOf(b) - widthOf(a))) {
        const width = widthOf(child) / widthOf(focus);
        if (width >= NARROWEST) open.push([child, left, width]);
        left += width;
      }
    }
    graph.replaceChildren();
    for (const [node, left, width] of [...placed, ...open]) graph.append(bar(node, left, width, greatest));
    graph.style.setProperty("--depth", `${(open.at(-1)?.[0].depth ?? 0) + 1}`);
    // The trunk that every call shares can fill the frame, so the view opens just above where it forks.
    const trunk = open.filter(([, , width]) => width > TRUNK).length;
    if (isFirst) frame.scrollTop = (trunk - 4) * (graph.firstElementChild?.clientHeight ?? 0);
    isFirst = false;
    rest();
  });

  const widths = element("input", {
    type: "checkbox",
    onchange: () => view.change({ baseWidths: widths.checked }),
  });
  const key = [
    element("span", { className: "key more" }, "More"),
    element("span", { className: "key less" }, "Less"),
    element("label", {}, widths, "Widths of the base"),
  ];
  return element(
    "section",
    {},
    element(
      "header",
      {},
      element("h2", {}, hasStacks ? "Calls" : "Functions by file"),
      ...(isDifference ? key : []),
    ),
    frame,
    caption,
  );
}

// The script of the page that `profile --html` and `diff --html` write. The build makes it one file.
import type { Report } from "./data.ts";
import { element, trend } from "./dom.ts";
import { flameGraph } from "./flame.ts";
import { count, relativeChange, signed } from "./numbers.ts";
import { annotatedSource } from "./source.ts";
import { functionTable } from "./table.ts";
import { View } from "./view.ts";

const report: Report = JSON.parse(document.getElementById("report")?.textContent ?? "");
const view = new View(report);

/** One card for each event, which also chooses it. */
function eventCards(): HTMLElement {
  const totals = report.calls[0]?.[2] ?? [];
  const cards = report.events.map(({ name, estimated }, event) => {
    const base = totals[event] ?? 0;
    const next = totals[report.events.length + event] ?? base;
    const figure = report.isDifference
      ? [
          element("strong", { className: trend(next - base) }, relativeChange(base, next)),
          element("small", {}, `${signed(next - base)}, to ${count(next)}`),
        ]
      : [element("strong", {}, count(next))];
    const label = element("small", {}, `${name} · ${estimated ? "estimated" : "exact"}`);
    return element("button", { onclick: () => view.change({ event }) }, label, ...figure);
  });
  view.draws(() => {
    for (const [event, card] of cards.entries()) card.ariaPressed = `${event === view.event}`;
  });
  return element("div", { className: "events" }, ...cards);
}

const search = element("input", {
  type: "search",
  placeholder: "Search functions",
  ariaLabel: "Search functions",
  oninput: () => view.change({ search: search.value.trim().toLowerCase() }),
});

document.title = report.title;
document.body.append(
  element(
    "main",
    {},
    element("h1", {}, report.title),
    element("p", { className: "caption" }, report.subtitle),
    element("div", { className: "controls" }, eventCards(), search),
    ...report.notes.map((note) => element("p", { className: "note" }, note)),
    flameGraph(view),
    element("div", { className: "columns" }, functionTable(view), annotatedSource(view)),
  ),
);
view.change({});

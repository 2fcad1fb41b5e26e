import type { SourceLine } from "./data.ts";
import { element, trend } from "./dom.ts";
import { count, signed } from "./numbers.ts";
import type { View } from "./view.ts";

/** The chosen function's lines, each with its count or its change. */
export function annotatedSource(view: View): HTMLElement {
  const { rows, isDifference } = view.report;
  const name = element("code");
  const frame = element("div", { className: "frame list", tabIndex: 0 });
  let shown = "";

  function amountOf({ values }: SourceLine): number {
    const [first, second] = view.pair(values ?? []);
    return isDifference ? second - first : first;
  }

  function draw(line: SourceLine, greatest: number): HTMLElement {
    const amount = amountOf(line);
    const drawn = element(
      "tr",
      { className: isDifference ? trend(amount) : "hot" },
      ...(isDifference ? [element("td", {}, amount ? signed(amount) : "")] : []),
      element("td", { className: "count" }, line.values ? count(view.pair(line.values)[1]) : ""),
      element("td", { className: "number" }, line.number ? `${line.number}` : ""),
      element("td", { className: "text" }, line.text),
    );
    drawn.style.setProperty("--strength", `${Math.abs(amount) / greatest}`);
    if (Math.abs(amount) === greatest) drawn.classList.add("greatest");
    return drawn;
  }

  view.draws(() => {
    if (shown === `${view.selected} ${view.event}`) return;
    shown = `${view.selected} ${view.event}`;
    const { name: text = "", listings = [] } = rows[view.selected] ?? {};
    const greatest = listings
      .flatMap(({ lines }) => lines)
      .reduce((most, line) => Math.max(most, Math.abs(amountOf(line))), 1);
    name.replaceChildren(text);
    frame.replaceChildren(
      ...listings.map(({ file, lines }) =>
        element(
          "table",
          { className: "source" },
          element("caption", {}, file),
          ...lines.map((line) => draw(line, greatest)),
        ),
      ),
    );
    if (listings.length === 0)
      frame.append(
        element(
          "p",
          {},
          "No lines for this function. They need debug information (build with -g), and are kept for the functions that matter most.",
        ),
      );
    frame.scrollTop =
      (frame.querySelector<HTMLElement>(".greatest")?.getBoundingClientRect().top ?? 0) -
      frame.getBoundingClientRect().top +
      frame.scrollTop -
      frame.clientHeight / 3;
  });

  return element("section", {}, element("header", {}, element("h2", {}, "Source"), name), frame);
}

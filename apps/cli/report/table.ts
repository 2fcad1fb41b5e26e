import type { Row } from "./data.ts";
import { element, trend } from "./dom.ts";
import { count, percent, relativeChange, signed } from "./numbers.ts";
import type { View } from "./view.ts";

/** A column, given a row's two values and the total. It sorts by `size`, the greatest first. */
interface Column {
  readonly heading: string;
  size(first: number, second: number): number;
  text(first: number, second: number, total: number): string;
  readonly isChange?: boolean;
}

const OWN: Column[] = [
  { heading: "Own", size: (own) => own, text: count },
  { heading: "Share", size: (own) => own, text: (own, _, total) => percent(own, total) },
];
const INCLUSIVE: Column = {
  heading: "With callees",
  size: (_, all) => all,
  text: (_, all, total) => percent(all, total),
};
const CHANGES: Column[] = [
  {
    heading: "Change",
    size: (base, next) => Math.abs(next - base),
    text: (base, next) => signed(next - base),
    isChange: true,
  },
  {
    heading: "%",
    size: (base, next) => Math.abs(next - base) / (base || 1),
    text: relativeChange,
    isChange: true,
  },
  { heading: "Base", size: (base) => base, text: count },
  { heading: "New", size: (_, next) => next, text: (_, next) => count(next) },
];

/** More would make sorting and searching lag. */
const MOST_SHOWN = 300;

/** The functions, which a click on a heading sorts. */
export function functionTable(view: View): HTMLElement {
  const { rows, isDifference, hasStacks, omitted } = view.report;
  const columns = isDifference ? CHANGES : hasStacks ? [...OWN, INCLUSIVE] : OWN;
  /** -1 is by name. */
  let sortedBy = 0;
  let direction = 1;
  const body = element("tbody");
  const caption = element("p", { className: "caption" });
  const headings = ["Function", ...columns.map(({ heading }) => heading)].map((text, at) => {
    const onclick = (): void => {
      direction = sortedBy === at - 1 ? -direction : 1;
      sortedBy = at - 1;
      view.change({});
    };
    return element("th", { scope: "col" }, element("button", { onclick }, text));
  });

  function compare(a: Row, b: Row): number {
    const column = columns[sortedBy];
    return column
      ? column.size(...view.pair(b.values)) - column.size(...view.pair(a.values))
      : a.name.localeCompare(b.name);
  }

  function draw(row: Row): HTMLElement {
    const [first, second] = view.pair(row.values);
    const onclick = (): void => {
      view.change({ selected: rows.indexOf(row) });
      body.querySelector<HTMLElement>(".selected button")?.focus({ preventScroll: true });
    };
    return element(
      "tr",
      { className: row === rows[view.selected] ? "selected" : "", onclick },
      element("td", { title: row.name }, element("button", {}, row.name), element("small", {}, row.where)),
      ...columns.map(({ text, isChange }) =>
        element(
          "td",
          { className: isChange ? trend(second - first) : "" },
          text(first, second, view.totals[1]),
        ),
      ),
    );
  }

  view.draws(() => {
    const found = rows.filter(({ name }) => view.matches(name)).sort((a, b) => direction * compare(a, b));
    body.replaceChildren(...found.slice(0, MOST_SHOWN).map(draw));
    headings.forEach((heading, at) => {
      heading.ariaSort = at - 1 !== sortedBy ? null : at > 0 === direction > 0 ? "descending" : "ascending";
    });
    const shown = found.length > MOST_SHOWN ? `The first ${MOST_SHOWN} of ` : "";
    const smaller = omitted > 0 ? ` ${count(omitted)} smaller ones are only in the profile.` : "";
    caption.replaceChildren(
      `${shown}${count(found.length)} ${found.length === 1 ? "function" : "functions"}.${smaller}`,
    );
  });

  const table = element(
    "table",
    { className: "functions" },
    element("thead", {}, element("tr", {}, ...headings)),
    body,
  );
  return element(
    "section",
    {},
    element("header", {}, element("h2", {}, "Functions")),
    element("div", { className: "frame list" }, table),
    caption,
  );
}

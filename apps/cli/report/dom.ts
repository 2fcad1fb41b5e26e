/** Makes an element. Its children that are strings stay text, whatever is in them. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** The class that colours a change. */
export const trend = (change: number): string => (change > 0 ? "more" : change < 0 ? "less" : "same");

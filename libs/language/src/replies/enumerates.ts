/** "1. ", "2) ", "**3.** ", "(a) ", "- ", "• ", "Option 2: " or a keycap emoji at the start of a line, before some text. */
const ITEM =
  /^[ \t>#]{0,12}(?:[*_]{0,2}(?:\(?(?:\d{1,3}|[a-z])[.)]|\[\d{1,3}\]|(?:[a-z]{1,12} )\d{1,3}[:.)]|\d{1,3}(?::| [-–—]))[*_]{0,2}[ \t]|[-*+–—][ \t]|[•◦▪‣●·①-⑳]|\d\ufe0f?\u20e3|\d{1,3}[.)](?=\p{L}))[ \t]{0,12}\S/gimu;

/** Whether a reply has two or more numbered or bulleted lines, so that "the second one" may be one of those. */
export function enumerates(text: string): boolean {
  const items = text.matchAll(ITEM);
  return !items.next().done && !items.next().done;
}

/** A CR that ends a piece waits for the next, which may begin with its LF. */
const LINE_END = /\r\n|\r(?!$)|\n/;

/** The lines of a text that comes in pieces, without their endings. Only one line is held at a time. */
export async function* linesOf(
  pieces: AsyncIterable<string>,
  longest = Infinity,
): AsyncGenerator<string, void> {
  let [unended, heldCr] = ['', ''];
  for await (const piece of pieces) {
    const lines = (heldCr + piece).split(LINE_END);
    const last = lines.pop() ?? '';
    for (const line of lines) {
      yield unended + line;
      unended = '';
    }
    heldCr = last.endsWith('\r') ? '\r' : '';
    unended += last.slice(0, last.length - heldCr.length);
    if (unended.length > longest) throw new LineTooLong();
  }
  yield unended;
}

export class LineTooLong extends Error {}

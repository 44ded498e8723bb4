/** Reads `text/event-stream` a chunk at a time. `EventSource` will not do: it cannot send a key. */
export class ServerSentEventParser {
  #unfinishedLine = '';
  readonly #data: string[] = [];

  /** The data of each event that this chunk completes. */
  *push(chunk: string): Generator<string, void> {
    const lines = chunk.split('\n');
    const rest = lines.pop() ?? '';
    for (const ending of lines) {
      const line = (this.#unfinishedLine + ending).replace(/\r$/, '');
      this.#unfinishedLine = '';
      const [, field, value = ''] = /^([^:]*):? ?(.*)$/s.exec(line) ?? [];
      if (field === 'data') this.#data.push(value);
      if (line === '' && this.#data.length > 0) yield this.#data.splice(0).join('\n');
    }
    this.#unfinishedLine += rest;
  }
}

export interface ServerSentEvent {
  readonly name: string;
  readonly data: string;
}

/** Reads `text/event-stream` a chunk at a time. `EventSource` will not do: it cannot send a key. */
export class ServerSentEventParser {
  #unfinishedLine = '';
  #name = '';
  #data: string[] = [];

  /** The events that this chunk completes. */
  *push(chunk: string): Generator<ServerSentEvent, void> {
    const lines = chunk.split('\n');
    const rest = lines.pop() ?? '';
    for (const ending of lines) {
      const line = (this.#unfinishedLine + ending).replace(/\r$/, '');
      this.#unfinishedLine = '';
      if (line === '') yield* this.#dispatch();
      else this.#readField(line);
    }
    this.#unfinishedLine += rest;
  }

  #readField(line: string): void {
    const [, field, value = ''] = /^([^:]*):? ?(.*)$/s.exec(line) ?? [];
    if (field === 'data') this.#data.push(value);
    if (field === 'event') this.#name = value;
  }

  *#dispatch(): Generator<ServerSentEvent, void> {
    const event = { name: this.#name || 'message', data: this.#data.join('\n') };
    this.#name = '';
    if (this.#data.splice(0).length > 0) yield event;
  }
}

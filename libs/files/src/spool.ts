import { randomUUID } from 'node:crypto';
import { type FileHandle, open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Keeps any amount of text for later: the last of it in memory, and the rest on disk. */
export class Spool {
  private held = '';
  private file?: FileHandle;

  constructor(private readonly memoryLimit = 1 << 20) {}

  async add(text: string): Promise<void> {
    this.held += text;
    if (this.held.length < this.memoryLimit) return;
    this.file ??= await openNameless();
    await this.file.appendFile(this.held);
    this.held = '';
  }

  async *drain(): AsyncGenerator<string, void> {
    if (this.file) yield* this.file.createReadStream({ start: 0, encoding: 'utf8' });
    yield this.held;
  }
}

/** It holds what users typed, so it must not outlive the process, however that ends. */
async function openNameless(): Promise<FileHandle> {
  const path = join(tmpdir(), `whichone-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  await unlink(path);
  return file;
}

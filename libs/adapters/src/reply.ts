import type { Option, WriteOptions } from '@whichone/client';
import type { OptionsOf, ToolList } from './host.js';
import type { Link } from './link.js';

/** All that the user was shown in answer to one message. */
export interface Reply {
  readonly text: string;
  readonly toolResults: readonly { readonly tool: string; readonly output: unknown }[];
}

/** By the name of the tool. */
export type OptionReaders = Readonly<Partial<Record<string, OptionsOf<never>>>>;

const ENDS_IN_QUESTION = /[?？؟][^\p{L}\p{N}]*$/u;

/** Tells Whichone what the user now sees, and says whether it knows. With a `key`, it is safe to repeat. */
export async function record(
  link: Link,
  reply: Reply,
  readers: OptionReaders | undefined,
  { messageId, key }: { readonly messageId?: string; readonly key?: string },
): Promise<boolean> {
  let list: ToolList;
  try {
    list = listIn(reply, readers ?? {});
  } catch (error) {
    link.report(error);
    return false;
  }
  // "Delete the second one" is for the agent, unless the host says that its picks delete.
  const { displayed = false, ...offered } = { ...list, verbs: list.verbs ?? [] };
  const hasOptions = offered.options.length > 0;
  const text = reply.text.trim();
  // Options with no text around them were shown in a way that we know nothing of.
  if (text === '' && !displayed) return !hasOptions;

  // "2" after "How many tickets?" is for the agent, whatever list is still on the screen.
  const asks = !hasOptions && ENDS_IN_QUESTION.test(text.slice(-100));
  const body = { text, messageId, asks, ...(hasOptions && !displayed && offered) };
  const keyed = (part: string): WriteOptions => ({ idempotencyKey: key && `${key}:${part}` });
  const isSaid =
    text === '' ||
    (await link.write((session, call) => session.recordReply(body, { ...call, ...keyed('reply') })));
  const isShown =
    !displayed ||
    (await link.write((session, call) => session.showOptions(offered, { ...call, ...keyed('list') })));
  return Boolean(isSaid && isShown);
}

/** The options of every tool that ran, as one list. */
function listIn({ toolResults }: Reply, readers: OptionReaders): ToolList {
  const lists = toolResults.flatMap((result) => {
    const { tool } = result;
    const read = Object.hasOwn(readers, tool) ? readers[tool]?.(result.output as never) : undefined;
    const list = read && ('options' in read ? read : { options: read });
    return list?.options.length ? [{ tool, list }] : [];
  });
  const [first] = lists;
  if (!first || lists.length === 1) return first?.list ?? { options: [] };

  const options = distinct(lists.flatMap(({ list }) => list.options));
  // How several results are laid out is not ours to guess, nor what a verb of one tool does to another's options.
  const isOneKind = lists.every(({ tool }) => tool === first.tool);
  return isOneKind ? { ...first.list, options, displayed: false } : { options };
}

/** Two searches may find the same thing. */
function distinct(options: readonly Option[]): Option[] {
  return [...new Map(options.map((option) => [JSON.stringify([option.id, option.label]), option])).values()];
}

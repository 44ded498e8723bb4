import { AIMessage, type BaseMessage, HumanMessage, ToolMessage } from '@langchain/core/messages';
import type { RunnableConfig } from '@langchain/core/runnables';
import { pushMessage } from '@langchain/langgraph';
import type { UtteranceRequest } from '@whichone/client';
import { v4 as uuid } from 'uuid';
import { Exchange, type Task } from './exchange.js';
import type { Host, Note, OptionsOf, Session } from './host.js';
import type { Reply } from './reply.js';

export type { Choice, Note, ToolList } from './host.js';

export interface MessagesState {
  readonly messages: BaseMessage[];
}

/** A compiled graph, or any runnable, from a state with `messages` to one. */
export interface Agent<State extends MessagesState> {
  invoke(state: NoInfer<State>, config: RunnableConfig): Promise<Partial<State> & MessagesState>;
}

export interface GraphHost extends Host {
  /** The session of a run, such as `(config) => whichone.session(config.configurable?.thread_id)`. */
  readonly session: (config: RunnableConfig) => Session;
  /**
   * For each tool whose results the user can choose from, the options in one result. That is the message's
   * `artifact` if it has one, and otherwise its content, as JSON.
   */
  readonly options?: Readonly<Record<string, OptionsOf<never>>>;
}

/** A node that puts Whichone in front of an agent. `configurable.locale` is the language of the message. */
export function withWhichone<State extends MessagesState = MessagesState>(
  agent: Agent<State>,
  host: GraphHost,
): (state: State, config: RunnableConfig) => Promise<Partial<State> & MessagesState> {
  return async (state, config) => {
    const { messages } = state;
    const last = messages.at(-1);
    let update = { messages: [] as BaseMessage[] } as Partial<State> & MessagesState;
    // A resent message takes its old place in a thread, where the answer follows it.
    if (last && noteOf(last)) return update;

    const added: BaseMessage[] = [];
    const exchange = new Exchange(host.session(config), host, {
      message: utteranceOf(last, config),
      missedReply: missedReplyIn(messages),
      speak(content) {
        // Streamed at once, so that it comes before the agent's tokens.
        added.push(pushMessage(new AIMessage({ id: uuid(), content }), { ...config, stateKey: null }));
      },
      async runAgent(task, stop) {
        const prompt = promptOf(messages, task);
        update = await agent.invoke({ ...state, messages: prompt }, stoppable(config, stop));
        const known = new Set(prompt.map((message) => message.id ?? message));
        const answer = update.messages.filter((message) => !known.has(message.id ?? message));
        added.push(...answer);
        return replyOf(answer);
      },
    });
    await exchange.answer();
    const final = added.at(-1);
    if (final) final.response_metadata = { ...final.response_metadata, whichone: exchange.note };
    return { ...update, messages: added };
  };
}

/** The note on the last message of a reply. */
export const noteOf = (message: BaseMessage): Note | undefined =>
  (message.response_metadata as { whichone?: Note }).whichone;

/** A subgraph heeds the signal of its outermost run in place of the one that it is given, unless that is cleared. */
function stoppable(config: RunnableConfig, stop: AbortSignal): RunnableConfig {
  const signal = config.signal ? AbortSignal.any([stop, config.signal]) : stop;
  return { ...config, signal, configurable: { ...config.configurable, __pregel_abort_signals: {} } };
}

function utteranceOf(
  last: BaseMessage | undefined,
  { configurable }: RunnableConfig,
): UtteranceRequest | undefined {
  if (!HumanMessage.isInstance(last) || last.text.trim() === '') return undefined;
  const { locale } = (configurable ?? {}) as { locale?: string };
  // A pick would leave the attachment unanswered.
  const handled = last.contentBlocks.some(({ type }) => type !== 'text');
  return { text: last.text, messageId: last.id, locale, ...(handled && { handled }) };
}

function missedReplyIn(messages: readonly BaseMessage[]): Reply | undefined {
  const end = messages.findLastIndex((message) => !HumanMessage.isInstance(message));
  const final = messages[end];
  if (!final || !noteOf(final)?.missed) return undefined;
  const asked = messages.findLastIndex((message, index) => index < end && HumanMessage.isInstance(message));
  return replyOf(messages.slice(asked + 1, end + 1));
}

function replyOf(messages: readonly BaseMessage[]): Reply {
  const texts = messages.filter((message) => AIMessage.isInstance(message)).map(({ text }) => text);
  const toolResults = messages
    .filter((message) => ToolMessage.isInstance(message))
    .filter(({ status }) => status !== 'error')
    .map((message) => ({
      tool: message.name ?? '',
      // Only the results of the tools that have options need be JSON.
      get output(): unknown {
        return (message.artifact ?? JSON.parse(message.text)) as unknown;
      },
    }));
  return { text: texts.join('\n\n'), toolResults };
}

/** The hint is for this run alone: the thread keeps the message as the user wrote it. */
function promptOf(messages: readonly BaseMessage[], { rest, hint }: Task): BaseMessage[] {
  const last = messages.at(-1);
  if (!last || hint === undefined) return [...messages];
  const words = rest === undefined ? last.contentBlocks : [{ type: 'text' as const, text: rest }];
  const contentBlocks = [...words, { type: 'text' as const, text: hint }];
  return [...messages.slice(0, -1), new HumanMessage({ id: last.id, name: last.name, contentBlocks })];
}

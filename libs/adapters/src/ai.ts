import type { UtteranceRequest } from '@whichone/client';
import {
  convertToModelMessages,
  createUIMessageStream,
  getToolName,
  type InferToolOutput,
  isToolUIPart,
  type ModelMessage,
  readUIMessageStream,
  type StreamTextResult,
  type ToolSet,
  type UIMessage,
  type UIMessageChunk,
  type UIMessageStreamOnFinishCallback,
  type UIMessageStreamWriter,
} from 'ai';
import { v4 as uuid } from 'uuid';
import { Exchange, type Task } from './exchange.js';
import type { Host, Note, OptionsOf, Session } from './host.js';
import type { Reply } from './reply.js';

export type { Choice, Note, ToolList } from './host.js';

const NOTE = 'data-whichone';

/** A `ToolLoopAgent`, or `{ tools, stream: (call) => streamText({ model, tools, ...call }) }`. */
export interface Agent<Tools extends ToolSet> {
  readonly tools?: Tools;
  stream(call: { messages: ModelMessage[]; abortSignal: AbortSignal }): Streamed | PromiseLike<Streamed>;
}

type Streamed = Pick<StreamTextResult<ToolSet, never>, 'toUIMessageStream'>;

export interface AiHost<Tools extends ToolSet> extends Host {
  /** For each tool whose results the user can choose from, the options in one result. */
  readonly options?: { readonly [Name in keyof Tools]?: OptionsOf<InferToolOutput<Tools[Name]>> };
}

export interface ChatRequest {
  readonly session: Session;
  /** The whole chat, as `useChat` sends it. */
  readonly messages: readonly UIMessage[];
  /** As `useChat` sends it. With `regenerate-message` the agent answers a message again; a pick is never repeated. */
  readonly trigger?: string;
  /** The language of the last message, in place of the session's. */
  readonly locale?: string;
  readonly abortSignal?: AbortSignal;
  /** As for `createUIMessageStream`: the place to store the chat. */
  readonly onFinish?: UIMessageStreamOnFinishCallback<UIMessage>;
  /** As for `createUIMessageStream`: it is given what the agent or `onPick` threw, and says what the client sees. */
  readonly onError?: (error: unknown) => string;
}

export interface Chat {
  /** The answer, for `createUIMessageStreamResponse`. */
  stream(request: ChatRequest): ReadableStream<UIMessageChunk>;
  /** The answer, once it is whole. It throws what the agent or `onPick` threw. */
  generate(request: Omit<ChatRequest, 'onError'>): Promise<UIMessage>;
}

/** Puts Whichone in front of an agent of the Vercel AI SDK. */
export function withWhichone<Tools extends ToolSet>(agent: Agent<Tools>, host: AiHost<Tools>): Chat {
  const stream: Chat['stream'] = (request) =>
    createUIMessageStream({
      originalMessages: [...request.messages],
      onFinish: request.onFinish,
      onError: request.onError,
      execute: ({ writer }) => answer(agent, host, request, writer),
    });

  async function generate(request: ChatRequest): Promise<UIMessage> {
    const errors: unknown[] = [];
    const last = request.messages.at(-1);
    let message = last?.role === 'assistant' ? structuredClone(last) : undefined;
    const chunks = stream({ ...request, onError: (error) => String(errors.push(error)) });
    for await (const latest of readUIMessageStream({ message, stream: chunks })) message = latest;
    if (errors.length > 0) throw errors[0];
    return message as UIMessage;
  }

  return { stream, generate };
}

/** The note on a reply of the adapter's. */
export function noteOf({ parts }: UIMessage): Note | undefined {
  const part = parts.findLast(({ type }) => type === NOTE);
  return part && 'data' in part ? (part.data as Note) : undefined;
}

async function answer<Tools extends ToolSet>(
  agent: Agent<Tools>,
  host: AiHost<Tools>,
  request: ChatRequest,
  writer: UIMessageStreamWriter,
): Promise<void> {
  const { session, messages, trigger } = request;
  const earlier = messages.findLast(({ role }) => role === 'assistant');
  const exchange = new Exchange(session, host, {
    message: utteranceOf(request),
    missedReply: earlier && noteOf(earlier)?.missed ? replyOf(earlier) : undefined,
    regenerate: trigger === 'regenerate-message',
    speak(delta) {
      const id = uuid();
      writer.write({ type: 'text-start', id });
      writer.write({ type: 'text-delta', id, delta });
      writer.write({ type: 'text-end', id });
    },
    runAgent: (task, stop) => runAgent(agent, request, writer, task, stop),
  });
  writer.write({ type: 'start' });
  try {
    await exchange.answer();
  } finally {
    writer.write({ type: NOTE, id: NOTE, data: exchange.note });
  }
  writer.write({ type: 'finish' });
}

async function runAgent<Tools extends ToolSet>(
  agent: Agent<Tools>,
  { messages, abortSignal }: ChatRequest,
  writer: UIMessageStreamWriter,
  task: Task,
  stop: AbortSignal,
): Promise<Reply> {
  const signal = abortSignal ? AbortSignal.any([stop, abortSignal]) : stop;
  const conversion = { tools: agent.tools, ignoreIncompleteToolCalls: true };
  const prompt = await convertToModelMessages(promptOf(messages, task), conversion);
  const result = await agent.stream({ messages: prompt, abortSignal: signal });

  let end: Parameters<UIMessageStreamOnFinishCallback<UIMessage>>[0] | undefined;
  let errorText: string | undefined;
  const chunks = result.toUIMessageStream({
    originalMessages: [...messages],
    sendStart: false,
    sendFinish: false,
    onFinish: (event) => void (end = event),
  });
  for await (const chunk of chunks) {
    if (chunk.type === 'error') ({ errorText } = chunk);
    else writer.write(chunk);
  }
  if (end?.outcome.status === 'failed') throw end.outcome.error;
  if (end?.isAborted) signal.throwIfAborted();
  if (!end || end.isAborted || errorText !== undefined) throw new Error(errorText ?? 'the agent was aborted');
  return replyOf(end.responseMessage);
}

function utteranceOf({ messages, locale }: ChatRequest): UtteranceRequest | undefined {
  const last = messages.at(-1);
  if (last?.role !== 'user') return undefined;
  const text = textOf(last);
  if (text.trim() === '') return undefined;
  // A pick would leave the attachment unanswered.
  const handled = last.parts.some(({ type }) => type === 'file');
  return { text, messageId: last.id || undefined, locale, ...(handled && { handled }) };
}

const textOf = ({ parts }: UIMessage): string =>
  parts.flatMap((part) => (part.type === 'text' ? [part.text] : [])).join('\n\n');

function replyOf(message: UIMessage): Reply {
  const toolResults = message.parts
    .filter(isToolUIPart)
    .flatMap((part) =>
      part.state === 'output-available' ? [{ tool: getToolName(part), output: part.output }] : [],
    );
  return { text: textOf(message), toolResults };
}

function promptOf(messages: readonly UIMessage[], { rest, hint }: Task): UIMessage[] {
  return messages.map((message, index) => {
    const parts = message.parts.filter(({ type }) => type !== NOTE);
    if (index < messages.length - 1 || hint === undefined) return { ...message, parts };
    const words = rest === undefined ? parts : [{ type: 'text' as const, text: rest }];
    return { ...message, parts: [...words, { type: 'text', text: hint }] };
  });
}

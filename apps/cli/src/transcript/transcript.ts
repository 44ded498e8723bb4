import type { ConversationEvent, EventData } from '@whichone/conversation';
import type { StoredSession } from '@whichone/replay';
import { explanationOf } from './explanation.js';
import { describeOutcome, numbered, quote } from './outcome.js';

/** The lines of each append in turn. They hold users' text as it is: make them printable. */
export async function* transcriptOf(session: StoredSession): AsyncGenerator<string[], void> {
  yield [`Session ${session.sessionId}`];
  // A turn that waits for the model is two appends, and its explanation takes both.
  let opening: readonly ConversationEvent[] = [];
  for await (const { envelope, events } of session.appends()) {
    const isTurn = events.some(({ type }) => type === 'UtteranceReceived' || type === 'OptionClicked');
    const isTurnsEnd = !isTurn && events.some(({ type }) => type === 'TurnCompleted');
    if (isTurn) opening = events;
    const explained = explanationOf(isTurnsEnd ? [...opening, ...events] : events);
    const lines = [...events.flatMap(linesOf), ...explained.flatMap(([name, text]) => line(name, text))];
    if (lines.length === 0) continue;
    yield isTurnsEnd ? lines : ['', isTurn ? `${envelope.at}  turn ${envelope.turn}` : envelope.at, ...lines];
  }
}

const line = (who: string, text: string): string[] => [`  ${who.padEnd(8)} ${text}`];

function linesOf({ type, data }: ConversationEvent): string[] {
  switch (type) {
    case 'SessionExpired':
      return line('session', 'earlier events were purged for being idle');
    case 'SessionConfigured':
      return line('config', describeConfiguration(data));
    case 'SessionReset':
      return line('host', 'resets the chat');
    case 'ScreenChanged':
      if (data.widgets.length === 0) return line('screen', 'no widgets');
      return data.widgets.flatMap((widget) =>
        line(
          'screen',
          typeof widget === 'string'
            ? `${widget}, as before`
            : `${widget.label}: ${numbered(widget.options)}`,
        ),
      );
    case 'FocusChanged':
      return line('focus', `${data.widgetId ?? 'none'}, by the ${data.by}`);
    case 'ActionReported':
      return [
        ...line('action', `${data.actionId} ${data.status}${data.target ? `: ${data.target.label}` : ''}`),
        ...(data.reply === undefined ? [] : line('reply', data.reply)),
      ];
    case 'HostReplied':
      return line('host', quote(data.text) + (data.asks ? ', and awaits an answer' : ''));
    case 'FeedbackGiven': {
      if (data.verdict === 'none') return line('feedback', `the verdict on turn ${data.turn} is taken back`);
      const meant = [data.expectedKind, data.expectedOptionId].filter((part) => part !== undefined).join(' ');
      const wanted = meant && `; it should be ${meant}`;
      return line('feedback', `turn ${data.turn} was ${data.verdict}${wanted}`);
    }

    case 'UtteranceReceived':
      return line('user', quote(data.text) + (data.handled ? ', which the host has handled' : ''));
    case 'OptionClicked':
      return line('user', `clicks ${data.optionId} in ${data.listId}`);

    case 'OptionsShown': {
      const prompt = data.prompt === undefined ? '' : ` with ${quote(data.prompt)}`;
      return line(
        'list',
        `${data.listId} from the ${data.origin}${prompt}: ${numbered(data.options, data.firstNumber)}`,
      );
    }
    case 'ListPaused':
    case 'ListResumed':
    case 'ListClosed':
    case 'ListDropped':
      return line('list', `${data.listId} ${type.slice('List'.length).toLowerCase()} (${data.reason})`);
    case 'ListLapsed':
      return line('list', `${data.listId} lapsed`);
    case 'QuestionEnded':
      return line('question', `${data.question} ended (${data.reason})`);
    case 'GroundingSetBuilt':
      return line('sets', data.sets.map((set) => `${set.type}:${set.size}`).join(', '));

    case 'GroundingLlmCalled':
      return line('model', `${data.model} is asked to choose among ${data.candidateIds.join(', ')}`);
    case 'GroundingLlmSelected':
      return line('model', `chose ${data.candidateId} in ${data.durationMs} ms`);
    case 'GroundingLlmNeededMoreInfo':
      return line('model', `needed more information, in ${data.durationMs} ms`);
    case 'GroundingLlmFoundNoChoice':
      return line('model', `found no choice in the message, in ${data.durationMs} ms`);
    case 'GroundingLlmTimedOut':
      return line('model', `timed out after ${data.durationMs} ms`);
    case 'GroundingLlmFailed':
      return line('model', `failed (${data.cause}) after ${data.durationMs} ms`);
    case 'GroundingLlmSuperseded':
      return line('model', `was superseded by a ${data.by}`);
    case 'GroundingLlmAbandoned':
      return line('model', 'had not answered by the deadline');

    case 'TurnCompleted':
      return linesOfOutcome(data);
    // The rest say what the outcome says.
    default:
      return [];
  }
}

function linesOfOutcome({ outcome, rule, reply, competing, corrects }: EventData['TurnCompleted']): string[] {
  const lists = competing.map(
    ({ listId, status, behindFloor }) =>
      `${listId} (${status}${behindFloor ? ", behind the host's floor" : ''})`,
  );
  const correction = corrects === undefined ? '' : `, correcting turn ${corrects}`;
  return [
    ...(lists.length > 0 ? line('in play', lists.join(', ')) : []),
    ...line('outcome', `${describeOutcome(outcome)}  [${rule}]${correction}`),
    ...(reply === null ? [] : line('reply', reply)),
  ];
}

function describeConfiguration({ catalog, ...rest }: EventData['SessionConfigured']): string {
  const parts = Object.entries(rest).map(([key, value]) => `${key} ${JSON.stringify(value)}`);
  return [...parts, ...(catalog ? [`a catalog of ${catalog.length}`] : [])].join(', ');
}

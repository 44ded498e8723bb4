import { checkWrite, type Option, type Write } from '@whichone/contract';
import { DEMO_CONFIG, DOCUMENTS, listOf, sampleFor, showWidgets, SLOW_ACTION, WIDGETS } from '@whichone/demo';
import type { SessionView } from '@whichone/engine';
import type { DemoSession } from '../demo/demo-session.js';
import { UsageError } from '../exit.js';
import { readPolicy } from '../policy-flag.js';
import { printLines } from '../terminal.js';
import { numbered } from '../transcript/outcome.js';

/** A write to make, or lines to print. */
type Effect = Write | string[];

interface SlashCommand {
  readonly takes: string;
  readonly does: string;
  readonly run: (argument: string, state: SessionView) => Effect | Promise<Effect>;
}

const labelsOf = (options: readonly Option[]): string => options.map(({ label }) => label).join(', ');
const openIds = ({ openWidgets }: SessionView): string[] => openWidgets.map(({ id }) => id);

/** What a user would do with the mouse, and what a host would do by itself. */
const COMMANDS = new Map<string, SlashCommand>(
  Object.entries({
    open: {
      takes: 'WIDGET',
      does: 'puts a widget on the screen',
      run: (name, state) => showWidgets([...openIds(state), pick(name, WIDGETS).id]),
    },
    close: {
      takes: '[WIDGET]',
      does: 'takes a widget off the screen, or all of them',
      run: (name, state) =>
        showWidgets(name ? openIds(state).filter((id) => id !== pick(name, WIDGETS).id) : []),
    },
    focus: {
      takes: '[WIDGET]',
      does: 'gives a widget the focus, or clears it',
      run(name, state) {
        const id = name ? pick(name, WIDGETS).id : null;
        return showWidgets(id ? [...openIds(state), id] : openIds(state), id);
      },
    },
    click: { takes: 'N|LABEL [in WIDGET]', does: "clicks a pill or a widget's item", run: click },
    show: {
      takes: 'A, B, C',
      does: 'has the host show a list',
      run(labels) {
        const options = labels.split(',').map((label) => ({ id: label.trim(), label: label.trim() }));
        return checkWrite('showOptions', { prompt: 'Pick one:', options });
      },
    },
    host: {
      takes: 'TEXT',
      does: 'has the host say something; \\n starts a new line',
      run: (text) => checkWrite('recordReply', { text: text.replaceAll('\\n', '\n') }),
    },
    ask: {
      takes: 'TEXT',
      does: 'has the host ask something, and await the answer',
      run: (text) => checkWrite('recordReply', { text, asks: true }),
    },
    finish: {
      takes: '',
      does: 'has the slow action finish now',
      run(_, { running }) {
        const actionId = running.at(-1)?.actionId;
        if (actionId === undefined)
          throw new UsageError(`nothing is running; say "${SLOW_ACTION.say}" first`);
        return { type: 'reportAction', body: { actionId, status: 'done' } };
      },
    },
    policy: {
      takes: 'JSON',
      does: 'changes these keys of the policy',
      run: async (json, state) => ({
        type: 'configure',
        body: { policy: { ...state.policy, ...(await readPolicy(json, '/policy')) } },
      }),
    },
    locale: {
      takes: 'TAG',
      does: 'reads and replies in this language',
      run: (locale) => checkWrite('configure', { locale }),
    },
    sample: {
      takes: '',
      does: 'has the host show a list in that language',
      run: (_, { locale }) => ({ type: 'showOptions', body: listOf(sampleFor(locale)) }),
    },
    reset: {
      takes: '',
      does: 'forgets the list and the referents',
      run: () => ({ type: 'reset', body: {} }),
    },
    state: { takes: '', does: 'says what Whichone holds', run: (_, state) => describeState(state) },
    help: { takes: '', does: 'says this', run: help },
  } satisfies Record<string, SlashCommand>),
);

/** @throws UsageError, InvalidRequest or InvalidCommand, after which the chat can go on */
export async function runSlashCommand(session: DemoSession, line: string): Promise<void> {
  const [word = ''] = line.split(/\s/, 1);
  const command = COMMANDS.get(word.slice(1).toLowerCase());
  if (!command) throw new UsageError(`there is no command ${word}; /help lists them`);
  const effect = await command.run(line.slice(word.length).trim(), await session.state());
  await (Array.isArray(effect) ? printLines(...effect) : session.write(effect));
}

function pick<T extends Option>(name: string, options: readonly T[]): T {
  const wanted = name.toLowerCase();
  const found = options.find(({ id, label }) => id === wanted || label.toLowerCase() === wanted);
  const picked = found ?? options[Number(name) - 1];
  if (picked) return picked;
  throw new UsageError(`"${name}" is none of these: ${labelsOf(options) || 'there are none'}`);
}

function click(argument: string, { pills, list, openWidgets }: SessionView): Write {
  const [name = '', widgetName] = argument.split(/ in (?!.* in )/i);
  const widget = widgetName === undefined ? undefined : pick(widgetName, openWidgets);
  const clicked = widget ? { listId: widget.id, options: widget.options } : (pills ?? list);
  if (!clicked) throw new UsageError('there are no pills; for a widget, add "in" and its name');
  return { type: 'click', body: { listId: clicked.listId, optionId: pick(name, clicked.options).id } };
}

function describeState({ list, question, openWidgets, activeWidgetId, ...state }: SessionView): string[] {
  const widgets = openWidgets.map(({ id, label }) => (id === activeWidgetId ? `${label} (focused)` : label));
  return Object.entries({
    list: list && `${list.status}: ${numbered(list.options)}`,
    question: question?.reason,
    widgets: widgets.join(', '),
    referents: labelsOf(state.referents.map(({ target }) => target)),
    running: state.running.map(({ actionId, target }) => target?.label ?? actionId).join(', '),
    policy: JSON.stringify(state.policy),
  }).map(([name, value]) => `     ${name.padEnd(10)} ${value ? value : 'none'}`);
}

function help(): string[] {
  return [
    ...[...COMMANDS].map(([name, { takes, does }]) => `  ${`/${name} ${takes}`.padEnd(28)} ${does}`),
    `  ${'/quit'.padEnd(28)} leaves; a message that starts with a slash needs two`,
    '',
    `  Widgets: ${labelsOf(WIDGETS)}`,
    `  Catalog: ${labelsOf(DEMO_CONFIG.catalog)}`,
    `  The host's own search ("find the budgets"): ${labelsOf(DOCUMENTS)}`,
  ];
}

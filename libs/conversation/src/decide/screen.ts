import type { ConversationEvent, Question, Screen, Widget } from '@whichone/contract';
import { InvalidCommand } from '../commands.js';
import { endQuestion } from '../turn/end-question.js';
import type { Situation } from '../turn/situation.js';
import { isSameJson } from './same-json.js';

const WIDGET_KEYS = ['label', 'options', 'verbs', 'multiple', 'noun'] as const;

/** `path` is where the screen stands in its request, for the sake of errors. */
export function setScreen(situation: Situation, screen: Screen, path = ''): ConversationEvent[] {
  check(situation, screen, path);
  const { widgets: before, activeWidgetId: focusBefore, question } = situation.state;
  const isUnchanged = (widget: Widget): boolean =>
    before.some(
      (open) => open.id === widget.id && WIDGET_KEYS.every((key) => isSameJson(open[key], widget[key])),
    );
  const widgets = screen.widgets.map((widget) => (isUnchanged(widget) ? widget.id : widget));

  const events: ConversationEvent[] = [];
  if (widgets.length !== before.length || widgets.some((widget, index) => widget !== before[index]?.id)) {
    events.push({ type: 'ScreenChanged', data: { widgets } });
    const changedIds = before.map(({ id }) => id).filter((id) => !widgets.includes(id));
    if (changedIds.some((id) => isAbout(question, id))) events.push(...endQuestion(question, 'outdated'));
  }
  if (screen.activeWidgetId !== undefined && screen.activeWidgetId !== focusBefore) {
    events.push({ type: 'FocusChanged', data: { widgetId: screen.activeWidgetId, by: 'host' } });
  }
  return events;
}

function check({ chatList }: Situation, { widgets, activeWidgetId }: Screen, path: string): void {
  const clash = widgets.findIndex(({ id }) => id === chatList?.listId);
  if (clash >= 0)
    throw new InvalidCommand(`${path}widgets[${clash}].id`, 'is already the id of the chat list');
  if (typeof activeWidgetId === 'string' && !widgets.some(({ id }) => id === activeWidgetId)) {
    throw new InvalidCommand(`${path}activeWidgetId`, 'is not the id of one of the widgets');
  }
}

function isAbout(question: Question | null, widgetId: string): boolean {
  if (question?.reason === 'which_list') return question.pills.options.some(({ id }) => id === widgetId);
  return question !== null && 'listId' in question && question.listId === widgetId;
}

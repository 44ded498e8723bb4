import type { EventData, Widget } from '@whichone/contract';
import type { OpenWidget } from '../state.js';

export function openWidgets(
  before: readonly OpenWidget[],
  visible: EventData['ScreenChanged']['widgets'],
  revision: number,
): readonly OpenWidget[] {
  return visible.flatMap((widget) => {
    if (typeof widget === 'string') return before.filter(({ id }) => id === widget);
    const { verbs, noun, multiple, ...marks } = before.find(({ id }) => id === widget.id) ?? {};
    return { appeared: revision, ...marks, ...widget, changed: revision };
  });
}

export function markWidget(
  widgets: readonly OpenWidget[],
  id: string | null,
  mark: Pick<OpenWidget, 'focused' | 'chosenFrom'>,
): readonly OpenWidget[] {
  return widgets.map((widget) => (widget.id === id ? { ...widget, ...mark } : widget));
}

/** The widget as the host sent it. */
export function sentWidget({ appeared, changed, focused, chosenFrom, ...widget }: OpenWidget): Widget {
  return widget;
}

// What stands in for a language model, so that the examples run with no key and no network.
import { findFlights } from '../travel.js';

export type Move = { readonly tool: string } | { readonly text: string };

/** As a real model may, it presents the tool's results in an order of its own. */
export function nextMove(userText: string, isAfterTool: boolean): Move {
  console.log('      (a call to the model)');
  if (userText.startsWith('show')) return { text: 'It is direct, with wifi.' };
  if (!userText.startsWith('find')) return { text: 'Have a good trip.' };
  if (!isAfterTool) return { tool: 'search' };
  const lines = findFlights()
    .toSorted((one, other) => one.price - other.price)
    .map(({ airline, time, price }, index) => `${index + 1}. ${airline} at ${time}, €${price}`);
  return { text: lines.join('\n') };
}

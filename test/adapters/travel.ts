// A travel agent that both frameworks' mock models play, and the host around it.
import { once } from 'node:events';
import * as z from 'zod';

const FLIGHTS = [
  { id: 'ib', airline: 'Iberia' },
  { id: 'lh', airline: 'Lufthansa' },
  { id: 'kl', airline: 'KLM' },
];
const HOTELS = [
  { id: 'ri', airline: 'Ritz' },
  { id: 'sa', airline: 'Savoy' },
];

/** The agent leaves one result out, and writes the others in an order of its own. */
export const WRITTEN = { flights: 'I found:\n\n1. KLM\n2. Iberia', hotels: 'I found:\n\n1. Savoy\n2. Ritz' };

export const NO_INPUT = z.object({});

export const optionsOf = (results) => results.map(({ id, airline }) => ({ id, label: airline }));

export class Travel {
  /** The last user message of each call to the model. */
  readonly prompts: string[] = [];
  readonly onPick = jest.fn(({ options }) => `Booked ${options.map(({ label }) => label).join(' and ')}.`);
  readonly onError = jest.fn();
  isModelBroken = false;
  /** Resolves with the signal of the slow tool, once that is running. */
  readonly slowToolRuns: Promise<AbortSignal>;
  private onSlowTool: (signal: AbortSignal) => void;

  constructor() {
    this.slowToolRuns = new Promise((resolve) => (this.onSlowTool = resolve));
  }

  readonly tools = {
    flights: async () => FLIGHTS,
    hotels: async () => HOTELS,
    slow: async (signal: AbortSignal) => {
      this.onSlowTool(signal);
      await once(signal, 'abort');
      throw signal.reason;
    },
  };

  /** What the model does: "find X" calls the tool X, and then presents what it gave. */
  next(userText: string, afterTool: boolean): { tool: string } | { text: string } {
    this.prompts.push(userText);
    if (this.isModelBroken) throw new Error('the model is down');
    const tool = /^find (\w+)/.exec(userText)?.[1];
    if (!tool) return { text: userText.includes('tickets') ? 'How many tickets?' : 'The agent answers.' };
    return afterTool ? { text: WRITTEN[tool] } : { tool };
  }
}

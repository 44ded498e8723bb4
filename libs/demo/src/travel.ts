import type { DemoList, DemoOption } from './workspace.js';

const flight = (label: string, time: string, price: number, stops: number): DemoOption => ({
  id: label.slice(-6).toLowerCase(),
  label,
  facts: { time, price, stops },
});

export const FLIGHTS: DemoList = {
  prompt: 'These fly to Lisbon on Friday:',
  noun: 'flight',
  verbs: ['book'],
  options: [
    flight('Lufthansa LH1166', '07:15', 189, 0),
    flight('Iberia IB3190', '12:40', 142, 1),
    flight('Ryanair FR2541', '19:05', 79, 1),
    flight('Swiss LX2084', '20:30', 215, 0),
  ],
};

export const EXTRAS: DemoList = {
  prompt: 'Take as many as you like:',
  noun: 'extra',
  multiple: true,
  options: [
    { id: 'bag', label: 'Checked Bag', facts: { price: 35 } },
    { id: 'seat', label: 'Window Seat', facts: { price: 12 } },
    { id: 'priority', label: 'Priority Boarding', facts: { price: 9 } },
  ],
};

/** What an agent's tool found, and what the agent then wrote: fewer of them, in an order of its own. */
export const HOTELS = {
  text: 'I would pick one of these:\n\n1. Casa Alfama, in the old town\n2. Tejo Riverside, by the water',
  noun: 'hotel',
  verbs: ['book'],
  options: [
    { id: 'tejo', label: 'Tejo Riverside', facts: { price: 160 } },
    { id: 'airport', label: 'Airport Lodge', facts: { price: 75 } },
    { id: 'alfama', label: 'Casa Alfama', facts: { price: 120 } },
  ],
};

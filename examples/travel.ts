// The product behind both agents: its search, its booking, and a user's side of one chat.
const FLIGHTS = [
  { id: 'LH1173', airline: 'Lufthansa', price: 188, time: '07:15' },
  { id: 'IB3108', airline: 'Iberia', price: 142, time: '11:40' },
  { id: 'KL1692', airline: 'KLM', price: 165, time: '19:05' },
];

export type Flight = (typeof FLIGHTS)[number];

export const findFlights = (): Flight[] => FLIGHTS;

export const book = (flightId: string): string => `Booked ${flightId}.`;

export const USER_MESSAGES = [
  'find flights to Berlin',
  'show me the first one',
  'the second one',
  'thanks, KLM it is',
];

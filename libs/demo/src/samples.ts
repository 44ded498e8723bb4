import type { DemoList } from './workspace.js';

/** A list to try a language on. The labels are of three drinks, of which the last is the cheapest. */
export interface Sample {
  /** The language's name for itself. */
  readonly name: string;
  readonly prompt: string;
  readonly labels: readonly [string, string, string];
  /** What a user might say: a position, a fact, and a question about an option. */
  readonly says: readonly [position: string, fact: string, question: string];
  /** What the host says to a pick, before its label. */
  readonly picked: string;
  /** What the host says to a message that was passed to it. */
  readonly passed: string;
}

export const SAMPLES = {
  en: {
    name: 'English',
    prompt: 'What would you like to drink?',
    labels: ['Coffee', 'Orange juice', 'Tea'],
    says: ['the second one, please', 'the cheapest', 'what is the first one?'],
    picked: 'You picked: ',
    passed: 'My own agent would answer that.',
  },
  es: {
    name: 'Español',
    prompt: '¿Qué quieres tomar?',
    labels: ['Café', 'Zumo de naranja', 'Té'],
    says: ['la segunda, por favor', 'el más barato', '¿qué es la primera?'],
    picked: 'Has elegido: ',
    passed: 'Eso lo respondería mi propio agente.',
  },
  pt: {
    name: 'Português',
    prompt: 'O que você quer beber?',
    labels: ['Café', 'Suco de laranja', 'Chá'],
    says: ['a segunda, por favor', 'o mais barato', 'o que é a primeira?'],
    picked: 'Você escolheu: ',
    passed: 'Isso seria respondido pelo meu próprio agente.',
  },
  fr: {
    name: 'Français',
    prompt: 'Que voulez-vous boire ?',
    labels: ['Café', 'Jus d’orange', 'Thé'],
    says: ['le deuxième, merci', 'le moins cher', 'c’est quoi le premier ?'],
    picked: 'Vous avez choisi : ',
    passed: 'Mon propre agent répondrait à cela.',
  },
  de: {
    name: 'Deutsch',
    prompt: 'Was möchten Sie trinken?',
    labels: ['Kaffee', 'Orangensaft', 'Tee'],
    says: ['das zweite, bitte', 'das billigste', 'was ist das erste?'],
    picked: 'Ihre Wahl: ',
    passed: 'Das würde mein eigener Agent beantworten.',
  },
  it: {
    name: 'Italiano',
    prompt: 'Che cosa vuoi bere?',
    labels: ['Caffè', 'Succo d’arancia', 'Tè'],
    says: ['il secondo, per favore', 'il più economico', 'cos’è il primo?'],
    picked: 'Hai scelto: ',
    passed: 'A questo risponderebbe il mio agente.',
  },
  nl: {
    name: 'Nederlands',
    prompt: 'Wat wil je drinken?',
    labels: ['Koffie', 'Sinaasappelsap', 'Thee'],
    says: ['de tweede, graag', 'de goedkoopste', 'wat is de eerste?'],
    picked: 'Je keuze: ',
    passed: 'Dat zou mijn eigen agent beantwoorden.',
  },
  id: {
    name: 'Bahasa Indonesia',
    prompt: 'Mau minum apa?',
    labels: ['Kopi', 'Jus jeruk', 'Teh'],
    says: ['yang kedua', 'yang paling murah', 'apa itu yang pertama?'],
    picked: 'Pilihan Anda: ',
    passed: 'Itu akan dijawab oleh agen saya sendiri.',
  },
  ja: {
    name: '日本語',
    prompt: 'お飲み物は何になさいますか？',
    labels: ['コーヒー', 'オレンジジュース', '紅茶'],
    says: ['二番目でお願いします', '一番安いの', '一番目は何ですか？'],
    picked: 'ご注文：',
    passed: 'それには当方のエージェントがお答えします。',
  },
  zh: {
    name: '中文',
    prompt: '您想喝点什么？',
    labels: ['咖啡', '橙汁', '红茶'],
    says: ['第二个，谢谢', '最便宜的', '第一个是什么？'],
    picked: '您选择了：',
    passed: '这个问题会由我自己的智能体来回答。',
  },
} as const satisfies Record<string, Sample>;

export function sampleFor(locale: string | undefined): Sample {
  const language = locale?.toLowerCase().split(/[-_]/)[0];
  return Object.entries(SAMPLES).find(([tag]) => tag === language)?.[1] ?? SAMPLES.en;
}

export function listOf({ prompt, labels: [coffee, juice, tea] }: Sample): DemoList {
  const options = [
    { id: 'coffee', label: coffee, facts: { price: 3 } },
    { id: 'juice', label: juice, facts: { price: 4 } },
    { id: 'tea', label: tea, facts: { price: 2 } },
  ];
  return { prompt, options };
}

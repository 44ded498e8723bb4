import { WordMemo } from './word-memo.js';

describe('WordMemo', () => {
  it('reads a word once', () => {
    const memo = new WordMemo();
    const read = jest.fn((word) => word.toUpperCase());
    expect([memo.readingsOf('red car', read), memo.readingsOf('car red', read)]).toEqual([
      ['RED', 'CAR'],
      ['CAR', 'RED'],
    ]);
    expect(read).toHaveBeenCalledTimes(2);
  });

  it('keeps apart words with the same hash', () => {
    expect(new WordMemo().readingsOf('Aa BB Aa', String)).toEqual(['Aa', 'BB', 'Aa']);
  });

  it('reads whole texts once it is full', () => {
    const memo = new WordMemo();
    memo.readingsOf(Array.from({ length: 5000 }, (_, n) => n).join(' '), String);
    expect(memo.readingsOf('red car', String)).toEqual(['red car']);
  });
});

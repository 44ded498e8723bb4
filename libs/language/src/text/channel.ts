/** `@helper`, `<@U02AB3>`, `<at>Helper</at>` */
const MENTION = String.raw`(?:@[\p{L}\p{N}_.-]{1,64}|<@[^<>]{1,64}>|<at>[^<>]{1,64}</at>)`;

const QUOTED_LINE = /^[ \t]*>.*$/gm;
const SIGNATURE = /\n-- ?\r?\n[^]*$/g;
const LEADING_MENTIONS = new RegExp(String.raw`\s*(${MENTION})[,:]?(?!\S)`, 'guy');
const TRAILING_MENTION = new RegExp(String.raw`(?<!\S)(${MENTION})(?=(?:\s+${MENTION}){0,4}\s*$)`, 'gu');
/** `/stop@helper_bot` */
const BOT_COMMAND = /^(\s*\/)(\p{L}+)(@\w+)?(?!\S)/u;
/** `**Ibis**` */
const EMPHASIS = /(?<!\S)(\*{1,2})([^\s*][^*]{0,500})\1(?![\p{L}\p{N}])/gu;

const blank = (text: string): string => ' '.repeat(text.length);

/**
 * Puts spaces in place of what a channel added, so that every word stays where the user typed it.
 * What `isLabel` stays: a list may be of people.
 */
export function withoutChannel(text: string, isLabel: (text: string) => boolean): string {
  if (!/[@<>*/]|--/.test(text)) return text;
  const unlessLabel = (found: string): string => (isLabel(found) ? found : blank(found));
  return text
    .replace(SIGNATURE, blank)
    .replace(QUOTED_LINE, unlessLabel)
    .replace(LEADING_MENTIONS, unlessLabel)
    .replace(TRAILING_MENTION, unlessLabel)
    .replace(EMPHASIS, (_, marks: string, words: string) => blank(marks) + words + blank(marks))
    .replace(BOT_COMMAND, (command, slash: string, name: string, bot = '') =>
      isLabel(command) ? command : blank(slash) + name + blank(bot as string),
    );
}

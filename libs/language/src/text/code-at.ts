// eslint-disable-next-line @typescript-eslint/unbound-method -- it is given its string below
const { charCodeAt } = String.prototype;

/**
 * `text.charCodeAt(at)`, for loops over many texts. V8 has a dozen kinds of string, and a call that has met more than
 * four of them looks the method up anew for every character.
 */
export const codeAt = (text: string, at: number): number => charCodeAt.call(text, at);

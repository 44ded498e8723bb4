/** The `from` or `to` of a query: an ISO 8601 date or time. One with no zone is in UTC, wherever the server runs. */
export const parseMoment = (text: string): number => Date.parse(/T[\d:.]+$/.test(text) ? `${text}Z` : text);

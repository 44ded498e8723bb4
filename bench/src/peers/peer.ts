export interface PeerOption {
  readonly id: string;
  readonly label: string;
}

/** The list-and-pick conversation. A pick answers `{outcome: {option: {label}}}`, as Whichone does. */
export interface Peer {
  show(sessionId: string, options: readonly PeerOption[]): unknown;
  say(sessionId: string, text: string): unknown;
}

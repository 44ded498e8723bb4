import { type ReactNode, useEffect, useState } from 'react';
import { sessionClient, type SessionRef } from '../api/access.js';
import { refreshSession } from '../api/session-queries.js';

interface Props {
  readonly session: SessionRef;
  readonly revision: number;
  readonly onFollow: () => void;
}

export function LiveToggle({ session, revision, onFollow }: Props): ReactNode {
  const [followingAfter, setFollowingAfter] = useState<number>();
  const [isConnected, setConnected] = useState(false);
  const isOn = followingAfter !== undefined;

  useEffect(() => {
    if (followingAfter === undefined) return;
    const controller = new AbortController();
    const options = { after: followingAfter, signal: controller.signal, onConnection: setConnected };
    const refresh = coalesced(() => refreshSession(session));
    const follow = async (): Promise<void> => {
      for await (const event of sessionClient(session).follow(options)) if (event.endsAppend) refresh();
    };
    follow().catch(() => {
      if (controller.signal.aborted) return;
      // Whatever ended the stream, such as an erasure or a revoked key, the refresh meets it too and shows it.
      setFollowingAfter(undefined);
      refresh();
    });
    return () => controller.abort();
  }, [session, followingAfter]);

  function toggle(): void {
    setConnected(false);
    setFollowingAfter(isOn ? undefined : revision);
    if (!isOn) onFollow();
  }

  return (
    <button aria-pressed={isOn} onClick={toggle}>
      <span className="dot" data-tone={isOn ? (isConnected ? 'green' : 'amber') : 'grey'} />
      {isOn && !isConnected ? 'Connecting…' : 'Follow live'}
    </button>
  );
}

const CALM_MS = 250;

/** A busy session must not restart the refresh faster than it can finish. */
function coalesced(work: () => Promise<void>): () => void {
  let latest = Promise.resolve();
  let isQueued = false;
  return () => {
    if (isQueued) return;
    isQueued = true;
    latest = latest.then(async () => {
      isQueued = false;
      await work();
      await new Promise((resolve) => setTimeout(resolve, CALM_MS));
    });
  };
}

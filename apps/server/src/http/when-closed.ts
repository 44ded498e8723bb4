import type { FastifyReply } from 'fastify';

/** Calls back once, when the answer has been sent or the caller has gone. */
export function whenClosed(reply: FastifyReply, callback: () => unknown): void {
  const { socket } = reply.request.raw;
  if (socket.destroyed) {
    callback();
  } else if (reply.raw.socket) {
    reply.raw.once('close', callback);
  } else {
    // A pipelined answer that still waits for its connection hears nothing if that closes.
    socket.setMaxListeners(0).once('close', callback);
    reply.raw.once('socket', () => {
      socket.off('close', callback);
      reply.raw.once('close', callback);
    });
  }
}

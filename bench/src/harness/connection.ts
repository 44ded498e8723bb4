import { once } from 'node:events';
import { connect, type Socket } from 'node:net';

export interface Request {
  readonly path: string;
  readonly body: string;
  readonly tenant?: string;
}

/**
 * One keep-alive connection to loopback, with one request in flight. A general HTTP client costs about as much
 * as the echo that it calls, so on a small machine it would cap the baseline and flatter every ratio.
 */
export class Connection {
  private received = '';
  private waiting?: { resolve(body: string): void; reject(error: Error): void };

  private constructor(
    private readonly socket: Socket,
    private readonly statuses: readonly number[],
  ) {
    socket.setNoDelay().setEncoding('latin1');
    socket.on('data', (chunk: string) => this.receive(chunk));
    socket.on('error', (error) => this.waiting?.reject(error));
    socket.on('close', () => this.waiting?.reject(new Error('the server closed the connection')));
  }

  static async open(port: number, statuses: readonly number[] = [200]): Promise<Connection> {
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect');
    return new Connection(socket, statuses);
  }

  /** Resolves to the body, one character a byte. A status that is not expected fails the benchmark. */
  post({ path, body, tenant }: Request): Promise<string> {
    this.socket.write(
      `POST ${path} HTTP/1.1\r\nhost: 127.0.0.1:${this.socket.remotePort ?? ''}\r\n` +
        (tenant === undefined ? '' : `whichone-tenant: ${tenant}\r\n`) +
        `content-type: application/json\r\ncontent-length: ${Buffer.byteLength(body)}\r\n\r\n${body}`,
    );
    return new Promise((resolve, reject) => (this.waiting = { resolve, reject }));
  }

  close(): void {
    this.socket.destroy();
  }

  private receive(chunk: string): void {
    this.received += chunk;
    const bodyStart = this.received.indexOf('\r\n\r\n') + 4;
    const length = Number(/content-length: (\d+)/i.exec(this.received)?.[1]);
    if (bodyStart < 4 || this.received.length < bodyStart + length) return;

    const response = this.received;
    this.received = '';
    if (this.statuses.some((status) => response.startsWith(`HTTP/1.1 ${status}`)))
      this.waiting?.resolve(response.slice(bodyStart));
    else this.waiting?.reject(new Error(response));
  }
}

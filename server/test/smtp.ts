import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { type ParsedMail, simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

export interface Delivery {
  /** The envelope's recipients. */
  to: string[];
  mail: ParsedMail;
}

const refusal = (responseCode: number) => Object.assign(new Error('Refused'), { responseCode });

/** A real SMTP server on loopback, which can be stopped, started again and told to refuse. */
export class MailServer {
  readonly deliveries: Delivery[] = [];
  /** The reply code for each sender or recipient that it refuses. */
  readonly refusals = new Map<string, number>();
  /** Runs before a message is accepted. The sender waits for it. */
  beforeAccepting: (delivery: Delivery) => unknown = () => {};
  private server?: SMTPServer;
  private port = 0;

  get url() {
    return `smtp://127.0.0.1:${this.port}`;
  }

  async start() {
    const check = ({ address }: { address: string }, _: unknown, done: (error?: Error) => void) => {
      const code = this.refusals.get(address);
      done(code ? refusal(code) : undefined);
    };
    this.server = new SMTPServer({
      disabledCommands: ['STARTTLS', 'AUTH'],
      disableReverseLookup: true,
      onMailFrom: check,
      onRcptTo: check,
      onData: async (stream, { envelope }, done) => {
        const to = envelope.rcptTo.map(({ address }) => address);
        const delivery = { to, mail: await simpleParser(stream) };
        this.deliveries.push(delivery);
        await this.beforeAccepting(delivery);
        done();
      },
    });
    const listener = this.server.listen(this.port, '127.0.0.1');
    await once(listener, 'listening');
    this.port = (listener.address() as AddressInfo).port;
  }

  stop() {
    return new Promise<void>((resolve) => this.server?.close(resolve));
  }
}

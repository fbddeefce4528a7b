import type { Message } from '@brushwork/contracts/api/messages';
import { RESIZE_TARGETS } from '@brushwork/contracts/uploads';
import { ApiError, bus, errorMessage, getSession } from '@brushwork/shared/platform';
import { api } from '../api';
import { refreshConversation } from './queries';

export interface Draft {
  content: string;
  photo?: { file: File; previewUrl: string };
}

export interface Outgoing extends Draft {
  clientKey: string;
  uploadId?: string;
  /** Why the last attempt failed. */
  failure?: string;
  /** Where the server put it. It stays here until the thread has fetched that far. */
  sequence?: number;
}

export interface OutboxState {
  draft: Draft;
  /** What is wrong with the draft. */
  refusal?: string;
  queue: Outgoing[];
}

/** A conversation's id, or the people for one that has no message yet. */
export type Destination = number | readonly number[];

const BLANK: Draft = { content: '' };
export const isBlank = ({ content, photo }: Draft): boolean => !content.trim() && !photo;

// `crypto.randomUUID` exists only on https and localhost.
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** One thread's draft and unsent messages. They outlive its screen, and go out one at a time. */
export class Outbox {
  private state: OutboxState = { draft: BLANK, queue: [] };
  private readonly watchers = new Set<() => void>();
  private isSending = false;

  constructor(
    private readonly userId: number,
    public destination: Destination,
  ) {}

  readonly getState = (): OutboxState => this.state;

  readonly watch = (watcher: () => void): (() => void) => {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  };

  get isOwn(): boolean {
    return getSession().user?.id === this.userId;
  }

  get holdsWords(): boolean {
    return !isBlank(this.state.draft) || this.state.queue.some(({ sequence }) => !sequence);
  }

  edit(changes: Partial<Draft>): void {
    this.set({ draft: { ...this.state.draft, ...changes }, refusal: undefined });
  }

  refuse(refusal: string): void {
    this.set({ refusal });
  }

  send(): void {
    const { draft, queue } = this.state;
    this.set({
      draft: BLANK,
      refusal: undefined,
      queue: [...queue, { ...draft, clientKey: newKey() }],
    });
    void this.flush();
  }

  discard(clientKey: string): void {
    this.set({ queue: this.state.queue.filter((item) => item.clientKey !== clientKey) });
  }

  /** Lets go of what the thread now shows, even a message whose answer was lost. */
  settle(messages: readonly Message[]): void {
    const arrived = this.state.queue.filter((item) => hasArrived(item, messages));
    for (const { clientKey, photo } of arrived) {
      this.discard(clientKey);
      if (photo) URL.revokeObjectURL(photo.previewUrl);
    }
  }

  /** Sends all that waits, oldest first, so that a new message never overtakes a failed one. */
  async flush(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    this.change(() => true, { failure: undefined });
    for (let next = this.next(); next && this.isOwn; next = this.next()) {
      try {
        await this.deliver(next);
      } catch (error) {
        this.fail(next, error);
      }
    }
    this.isSending = false;
  }

  private next(): Outgoing | undefined {
    return this.state.queue.find(({ sequence, failure }) => !sequence && !failure);
  }

  private async deliver({ clientKey, content, photo, uploadId }: Outgoing): Promise<void> {
    const isIt = (item: Outgoing): boolean => item.clientKey === clientKey;
    const image_file_id = uploadId ?? (photo && (await upload(photo.file)));
    this.change(isIt, { uploadId: image_file_id });

    const body = { content, image_file_id, client_key: clientKey };
    const { id, sequence } = await post(this.destination, body);
    this.destination = id;
    this.change(isIt, { sequence });
    void refreshConversation(id);
  }

  /** A refused message goes back into the box, unless something else is being written there. */
  private fail({ clientKey, content, photo }: Outgoing, error: unknown): void {
    const reason = errorMessage(error, 'Could not send message.');
    const isRefused = error instanceof ApiError && error.status >= 400 && error.status < 500;
    if (isRefused && isBlank(this.state.draft)) {
      this.discard(clientKey);
      this.set({ draft: { content, photo }, refusal: reason });
    }
    const isHeldUp = (item: Outgoing): boolean => !item.sequence;
    // If the thread has shown it meanwhile, only its answer was lost, and the rest can go on.
    if (isRefused || this.state.queue.some((item) => item.clientKey === clientKey)) {
      this.change(isHeldUp, { failure: reason });
    }
  }

  private change(applies: (item: Outgoing) => boolean, changes: Partial<Outgoing>): void {
    this.set({
      queue: this.state.queue.map((item) => (applies(item) ? { ...item, ...changes } : item)),
    });
  }

  private set(changes: Partial<OutboxState>): void {
    this.state = { ...this.state, ...changes };
    for (const watcher of this.watchers) watcher();
  }
}

export function hasArrived(
  { clientKey, sequence }: Outgoing,
  messages: readonly Message[],
): boolean {
  if (sequence && sequence <= (messages.at(-1)?.sequence ?? 0)) return true;
  return messages.some(({ client_key }) => client_key === clientKey);
}

async function upload(file: File): Promise<string | undefined> {
  const body = new FormData();
  body.set('resize_to_fit', RESIZE_TARGETS.photo);
  body.set('file', file);
  return (await api('POST /api/files/upload', { body })).data.files[0]?.id;
}

async function post(
  destination: Destination,
  message: { content: string; image_file_id?: string; client_key: string },
): Promise<{ id: number; sequence: number }> {
  if (typeof destination === 'number') {
    const params = { id: destination };
    const { data } = await api('POST /api/conversations/{id}/messages', { params, body: message });
    return { id: destination, sequence: data.sequence };
  }
  const { data } = await api('POST /api/conversations', {
    body: { members: [...destination], message },
  });
  return { id: data.id, sequence: data.current_messages[0]?.sequence ?? 1 };
}

const outboxes: Outbox[] = [];
const ownOutboxes = (): Outbox[] => outboxes.filter(({ isOwn }) => isOwn);

export function outboxFor(userId: number, destination: Destination): Outbox {
  const nameOf = (each: Destination): string => JSON.stringify(each);
  // There are two once a thread that was begun by its people turns out to exist already.
  const matching = ownOutboxes().filter((each) => nameOf(each.destination) === nameOf(destination));
  const existing = matching.find(({ holdsWords }) => holdsWords) ?? matching[0];
  if (existing) return existing;
  const outbox = new Outbox(userId, destination);
  outboxes.push(outbox);
  return outbox;
}

bus.subscribe('connection.restored', () => {
  for (const outbox of ownOutboxes()) void outbox.flush();
});

window.addEventListener('beforeunload', (event) => {
  if (ownOutboxes().some(({ holdsWords }) => holdsWords)) event.preventDefault();
});

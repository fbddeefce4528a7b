import type { WaitingWrite } from '@brushwork/shared/platform';

/** Each write is an item of its own, so that two tabs never overwrite each other's. */
const PREFIX = 'brushwork:waiting:';

export interface StoredWrite extends WaitingWrite {
  user_id: number;
  kept_at: number;
  /** The server's reason, once it has refused the write. It stays until the user has seen it. */
  refusal?: string;
}

type Address = Pick<StoredWrite, 'user_id' | 'call' | 'params'>;

/** The same for every write of one user to one address, whatever its method. */
export function keyOf({ user_id, call, params = {} }: Address): string {
  const path = call.replace(/^\w+ /, '').replace(/\{(\w+)\}/g, (_, name) => String(params[name]));
  return `${PREFIX}${user_id}:${path}`;
}

export const isWriteKey = (key: string): boolean => key.startsWith(PREFIX);

function readItem(key: string): StoredWrite[] {
  try {
    const write: Partial<StoredWrite> | null = JSON.parse(localStorage.getItem(key) ?? 'null');
    return typeof write?.call === 'string' ? [write as StoredWrite] : [];
  } catch {
    return [];
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).filter(isWriteKey);
  } catch {
    // The browser allows this site no storage.
    return [];
  }
}

/** Everybody's on this device, the oldest first. */
export function readWrites(): StoredWrite[] {
  return storedKeys()
    .flatMap(readItem)
    .sort((a, b) => a.kept_at - b.kept_at);
}

/** Throws when the device has no room, or allows no storage. */
export function storeWrite(write: StoredWrite): void {
  localStorage.setItem(keyOf(write), JSON.stringify(write));
}

export function removeWrite(address: Address): void {
  if (storedKeys().includes(keyOf(address))) localStorage.removeItem(keyOf(address));
}

/** False once it has been sent, discarded or replaced, in any tab. */
export function isStored(write: StoredWrite): boolean {
  return readItem(keyOf(write))[0]?.kept_at === write.kept_at;
}

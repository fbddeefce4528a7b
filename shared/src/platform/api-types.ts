import type { BodyInputOf, ParamsOf, QueryOf, ResponseOf } from '@brushwork/contracts/route';
import type { z } from 'zod';

type Paging = 'page' | 'page_size';
type WithOptionalPaging<Query> = Omit<Query, Paging> & Partial<Pick<Query, Paging & keyof Query>>;

/** Optional where the server has a default, and typed as the server reads it: numbers as numbers. */
type QueryInput<Route> = Route extends { query: infer Schema }
  ? z.input<Schema> extends infer Input
    ? WithOptionalPaging<{ [Name in keyof Input]: QueryOf<Route>[Name & keyof QueryOf<Route>] }>
    : never
  : undefined;

type BodyInput<Route> = Route extends { body: 'multipart' }
  ? FormData
  : Route extends { body: 'binary' }
    ? Blob
    : BodyInputOf<Route>;

type Nothing = Record<never, never>;

/** One part of a call: forbidden when the route has none, and optional when it may be empty. */
type Part<Name extends string, Value> = [Value] extends [undefined]
  ? { [Key in Name]?: undefined }
  : Nothing extends Value
    ? { [Key in Name]?: Value }
    : { [Key in Name]: Value };

type CallOptions<Route> = Part<'params', ParamsOf<Route>> &
  Part<'query', QueryInput<Route>> &
  Part<'body', BodyInput<Route>> & {
    signal?: AbortSignal;
    /** How long to wait for the answer. Default: 15 s for a read, 30 s for a write, 120 s for an upload. */
    timeoutMs?: number;
  };

type CallArguments<Route> =
  Nothing extends CallOptions<Route> ? [options?: CallOptions<Route>] : [CallOptions<Route>];

export type Api<Routes> = <Call extends keyof Routes & string>(
  call: Call,
  ...options: CallArguments<Routes[Call]>
) => Promise<ResponseOf<Routes[Call]>>;

/** The words by which the shell names a write to its user. */
export interface WriteLabel {
  /** What it is about: "Sound Map". */
  label: string;
  /** What it does: "Log for Monday, January 4". */
  detail: string;
}

export type Outbox<Routes> = <Call extends keyof Routes & `${'PUT' | 'DELETE'} ${string}`>(
  call: Call,
  write: Pick<CallOptions<Routes[Call]>, 'params' | 'body'> & WriteLabel,
) => Promise<ResponseOf<Routes[Call]> | undefined>;

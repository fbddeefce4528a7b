import type { z } from 'zod';
import type { AccessRule, Subject, Subjects } from './access';

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

/** A call's name: its method and path, with parameters in braces. */
export type RouteKey = `${Method} /api/${string}`;

/** One declaration gives the server's validation, the client's types and the OpenAPI document. */
export interface RouteDefinition {
  summary: string;
  access: AccessRule;
  /** For each path parameter, the subject that it names or the schema of a plain value. */
  params?: Record<string, Subject | z.ZodType>;
  query?: z.ZodType;
  /** A JSON schema; `multipart` for a form with a `file` field; `binary` for raw bytes. */
  body?: z.ZodType | 'multipart' | 'binary';
  /** The JSON answer, as an allow-list: other fields never leave the server. Or a download. */
  response: z.ZodType | 'file';
  /** Default: 200. */
  status?: 201 | 202 | 303;
  /**
   * A write that a plain participant can't make runs in one transaction with its entry in the audit
   * log. `after` makes the entry once the handler is done, with no transaction around it: for slow
   * work, and for a read that should leave a trace. `never` is for a POST that changes nothing.
   */
  audit?: 'after' | 'never';
}
export type RouteTable = Record<string, RouteDefinition>;

type ParamNames<Key> = Key extends `${string}{${infer Name}}${infer Rest}`
  ? Name | ParamNames<Rest>
  : never;

type Complete<Key> = Key extends RouteKey
  ? [ParamNames<Key>] extends [never]
    ? unknown
    : { params: Record<ParamNames<Key>, unknown> }
  : never;

/** Declares a domain's calls. A malformed key or an undeclared path parameter does not compile. */
export function defineRoutes<const Table extends RouteTable>(
  routes: Table & { [Key in keyof Table]: Complete<Key> },
): Table {
  return routes;
}

export type ParamsOf<Route> = Route extends { params: infer Params }
  ? {
      [Name in keyof Params]: Params[Name] extends Subject
        ? Subjects[Params[Name]]
        : z.output<Params[Name]>;
    }
  : undefined;

export type QueryOf<Route> = Route extends { query: infer Query } ? z.output<Query> : undefined;

/** The JSON body as the server receives it, with defaults filled in. */
export type BodyOf<Route> = Route extends { body: infer Body extends z.ZodType }
  ? z.output<Body>
  : undefined;

/** The JSON body as a client sends it. */
export type BodyInputOf<Route> = Route extends { body: infer Body extends z.ZodType }
  ? z.input<Body>
  : undefined;

export type ResponseOf<Route> = Route extends { response: infer Response extends z.ZodType }
  ? z.output<Response>
  : never;

/** The body of every answer with a status of 400 or more. */
export interface Failure {
  errors: string[];
  /** What is wrong with each input, by its name. */
  fields?: Record<string, string>;
}

import type * as z from 'zod/mini';

/** The refusals that any route can give, with their status. */
export const COMMON_REFUSALS = {
  invalid: 400,
  unauthorized: 401,
  forbidden: 403,
  suspended: 403,
  not_found: 404,
  too_large: 413,
  rate_limited: 429,
  failed: 500,
  storage_unavailable: 503,
} as const;

type Schema = z.ZodMiniType;

/** One route, which server and client both build on. It is declared under its name, such as `GET /api/me`. */
export interface Route {
  summary: string;
  /** `anyone` may come without a token, and is then limited by address. */
  access: 'anyone' | 'player' | 'admin';
  /** Requests a minute for each player or address, where the usual limit does not suit. */
  perMinute?: number;
  /** Fields of the body that tell apart the visitors who share an address. Each of them then has a count of their own. */
  countedBy?: readonly string[];
  /** A tighter limit for requests that ask for the same thing: the same params and query, defaults filled in. */
  perMinuteAlike?: number;
  params?: Schema;
  query?: Schema;
  body?: Schema | 'bytes';
  /** In bytes, where the usual limit does not suit. */
  bodyLimit?: number;
  /** Whatever a handler gives that this does not list is left out. */
  response: Schema | 'bytes';
  /** The route's own refusals, with their status. */
  refusals?: Record<string, number>;
}

export type Routes = Record<`${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /api/${string}`, Route>;

type Part = 'params' | 'query' | 'body';
type Sent<Declared> = Declared extends Schema ? z.input<Declared> : Uint8Array;
type Parsed<Declared> = Declared extends Schema ? z.output<Declared> : Uint8Array;

/** What a client sends. */
export type InputOf<R extends Route> = { [P in Part & keyof R]: Sent<R[P]> };
/** What a handler is given. */
export type ParsedInputOf<R extends Route> = { [P in Part & keyof R]: Parsed<R[P]> };
export type ResponseOf<R extends Route> = Parsed<R['response']>;
export type RefusalOf<R extends Route> =
  keyof typeof COMMON_REFUSALS | (R extends { refusals: infer Own } ? keyof Own & string : never);

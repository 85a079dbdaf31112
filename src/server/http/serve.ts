import type { RateLimitOptions } from '@fastify/rate-limit';
import type {
  FastifyInstance,
  FastifyReply,
  FastifyRequest,
  FastifySchema,
  FastifySerializerCompiler,
  HTTPMethods,
} from 'fastify';
import { validatorCompiler } from 'fastify-type-provider-zod';
import * as z from 'zod/mini';
import { COMMON_REFUSALS, type ParsedInputOf, type RefusalOf, type ResponseOf, type Route } from '#api/route.ts';
import { compiled } from '#core/compiled.ts';
import { groupBy } from '#core/lists.ts';
import type { Failure, Result } from '#core/result.ts';
import type { Database } from '../database/database.ts';
import { callerWith, type Caller } from '../players/devices.ts';

declare module 'fastify' {
  interface FastifyRequest {
    caller?: Caller;
  }
}

/** For one route. Visitors without a token are counted by address, and a whole school may share one. */
const USUAL_PER_MINUTE = { player: 120, address: 6000 };

type Input<R extends Route> = ParsedInputOf<R> & {
  caller: R['access'] extends 'anyone' ? Caller | undefined : Caller;
  request: FastifyRequest;
  reply: FastifyReply;
};
type Answer<R extends Route> = Result<ResponseOf<R>, RefusalOf<R>>;
export type Handlers<Declared extends Record<keyof Declared, Route>> = {
  [Name in keyof Declared]: (input: Input<Declared[Name]>) => Answer<Declared[Name]> | Promise<Answer<Declared[Name]>>;
};
export type Serve = <Declared extends Record<keyof Declared, Route>>(
  routes: Declared,
  handlers: NoInfer<Handlers<Declared>>,
) => void;

type AnyHandler = (input: unknown) => Promise<Result<unknown>>;

export function sendRefusal(
  reply: FastifyReply,
  { code, detail }: Omit<Failure, 'ok'>,
  own?: Route['refusals'],
): FastifyReply {
  const statuses: Record<string, number> = { ...COMMON_REFUSALS, ...own };
  return reply.code(statuses[code] ?? COMMON_REFUSALS.failed).send({ code, detail });
}

export const validatorOf: typeof validatorCompiler = (part) => {
  let validate: ReturnType<typeof validatorCompiler> | undefined;
  return (input) => (validate ??= validatorCompiler({ ...part, schema: compiled(part.schema) }))(input);
};

/** It sends only what the route declares. The provider's own cannot use a compiled schema. */
export const serializerOf: FastifySerializerCompiler<z.ZodMiniType> =
  ({ schema }) =>
  (answer) =>
    JSON.stringify(compiled(schema).parse(answer));

const refusalSchema = z.object({ code: z.string(), detail: z.optional(z.string()) });

function schemaOf(
  url: string,
  { summary, access, params, query, body, response, refusals = {} }: Route,
): FastifySchema {
  const own = [...groupBy(Object.keys(refusals), (code) => refusals[code])].map(([status, codes]) => [
    status,
    refusalSchema.clone().register(z.globalRegistry, { description: codes.join(', ') }),
  ]);
  return {
    summary,
    tags: url.split('/').slice(2, 3),
    security: access === 'anyone' ? [] : [{ device: [] }],
    ...(params && { params }),
    ...(query && { querystring: query }),
    ...(body === 'bytes' ? { description: 'The body is application/octet-stream.' } : body && { body }),
    response: {
      200: response === 'bytes' ? { content: { 'application/octet-stream': { schema: z.unknown() } } } : response,
      ...Object.fromEntries(own),
      '4xx': refusalSchema,
      '5xx': refusalSchema,
    },
  };
}

/** Over plain HTTP anyone on the network could read an admin's token. */
function isPrivateLine({ protocol, ip }: FastifyRequest): boolean {
  return protocol === 'https' || /^(::1$|(::ffff:)?127\.)/.test(ip);
}

/** Runs before the body is read, so that a stranger cannot make us take in a large one. */
function admit(db: Database, { access }: Route) {
  return async (request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply | undefined> => {
    const token = /^Bearer (\S+)$/.exec(request.headers.authorization ?? '')?.[1];
    request.caller = token === undefined ? undefined : await callerWith(db, token);
    if (access === 'anyone') return undefined;
    if (!request.caller) return sendRefusal(reply, { code: 'unauthorized' });
    if (access === 'player') return undefined;
    if (request.caller.role !== 'admin') return sendRefusal(reply, { code: 'forbidden' });
    return isPrivateLine(request) ? undefined : sendRefusal(reply, { code: 'forbidden', detail: 'needs_https' });
  };
}

/** Runs once the input is parsed, so that no way of spelling an address starts a count of its own. */
function limitAlike(app: FastifyInstance, max: number) {
  const count = app.createRateLimit({
    max,
    keyGenerator: ({ caller, ip, params, query }) => JSON.stringify([caller?.id ?? ip, params, query]),
  });
  return async (request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply | undefined> => {
    const counted = await count(request);
    if (counted.isAllowed || !counted.isExceeded) return undefined;
    return sendRefusal(reply.header('retry-after', counted.ttlInSeconds), { code: 'rate_limited' });
  };
}

function limitOf({ access, perMinute, countedBy }: Route): RateLimitOptions {
  const max = perMinute ?? USUAL_PER_MINUTE[access === 'anyone' && !countedBy ? 'address' : 'player'];
  if (!countedBy) return { max };
  return {
    max,
    hook: 'preHandler',
    keyGenerator: ({ ip, body }) =>
      JSON.stringify([ip, ...countedBy.map((field) => (body as Record<string, unknown>)[field])]),
  };
}

/** Gives the function with which a feature serves its declared routes. */
export function serverOf(app: FastifyInstance, db: Database): Serve {
  return (routes, handlers) => {
    for (const [name, route] of Object.entries<Route>(routes)) {
      const [method, url] = name.split(' ') as [HTTPMethods, string];
      const handle = (handlers as Record<string, AnyHandler>)[name] as AnyHandler;
      app.route({
        method,
        url,
        schema: schemaOf(url, route),
        bodyLimit: route.bodyLimit,
        config: { rateLimit: limitOf(route) },
        onRequest: [admit(db, route)],
        preHandler: route.perMinuteAlike ? [limitAlike(app, route.perMinuteAlike)] : [],
        async handler(request, reply) {
          const { caller, params, query, body } = request;
          if (route.body === 'bytes' && !Buffer.isBuffer(body))
            return sendRefusal(reply, { code: 'invalid', detail: 'expected application/octet-stream' });
          const answer = await handle({ caller, params, query, body, request, reply });
          if (reply.sent) return reply;
          return answer.ok ? answer.value : sendRefusal(reply, answer, route.refusals);
        },
      });
    }
  };
}

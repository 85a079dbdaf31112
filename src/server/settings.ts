import * as z from 'zod/mini';
import type { Result } from '#core/result.ts';
import { validate } from '#core/validate.ts';

const text = z.optional(z.string());
const webAddress = z.url({ protocol: /^https?$/, error: 'expected an address that starts with http:// or https://' });
const secureAddress = webAddress.check(
  z.regex(/^(https:|http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?(\/|$))/, 'expected https://, except on loopback'),
);
const flag = z._default(z.stringbool({ error: 'expected true or false' }), false);
const origin = z
  .string()
  .check(z.regex(/^[a-z][a-z+.-]*:\/\/[\w.:[\]-]+$/, 'expected origins such as https://example.org, with no path'));
const network = z.union([z.enum(['loopback', 'uniquelocal', 'linklocal']), z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);
const proxy = z
  .string()
  .check(
    z.refine(
      (address) => network.safeParse(address).success && !address.endsWith('/0'),
      "expected the proxies' addresses, such as 127.0.0.1 or 10.0.0.0/8",
    ),
  );
const listOf = (item: z.ZodMiniString<string>) =>
  z._default(
    z.pipe(
      z.pipe(
        z.string(),
        z.transform((list) => list.split(/[\s,]+/).filter(Boolean)),
      ),
      z.array(item),
    ),
    [],
  );

/** Every setting of the server, by its name in the environment. `.env.example` explains each. */
export const settingsSchema = z
  .object({
    DATABASE_URL: z.optional(
      z.url({ protocol: /^postgres(ql)?$/, error: 'expected an address that starts with postgres://' }),
    ),
    REDIS_URL: z.optional(z.url({ protocol: /^rediss?$/, error: 'expected an address that starts with redis://' })),
    PUBLIC_URL: z.optional(
      z.pipe(
        webAddress,
        z.transform((address) => address.replace(/\/+$/, '')),
      ),
    ),
    TRUST_PROXY: listOf(proxy),
    CORS_ORIGINS: listOf(origin),
    EMBED_ORIGINS: listOf(origin),
    PUSH_ORIGINS: listOf(origin),
    SCHOOL_MODE: flag,
    QUOTA_MB: z._default(z.pipe(z.coerce.number(), z.number().check(z.positive())), 200),
    LOG_LEVEL: z._default(z.enum(['silent', 'error', 'warn', 'info', 'debug']), 'warn'),
    SECRET: z.optional(z.string().check(z.minLength(32))),
    GOOGLE_CLIENT_ID: text,
    GOOGLE_CLIENT_SECRET: text,
    GOOGLE_ISSUER: z._default(secureAddress, 'https://accounts.google.com'),
    MODEL_URL: z.optional(webAddress),
    MODEL_KIND: z._default(z.enum(['openai', 'genkit']), 'openai'),
    MODEL_NAME: text,
    MODEL_KEY: text,
    MODEL_CALLS_PER_HOUR: z._default(z.pipe(z.coerce.number(), z.int().check(z.positive())), 200),
  })
  .check(
    z.refine(
      ({ GOOGLE_CLIENT_ID: id, GOOGLE_CLIENT_SECRET: secret }) => !id === !secret,
      'GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET go together',
    ),
  );

export type Settings = z.infer<typeof settingsSchema>;

/** An empty variable counts as not set. */
export function readSettings(environment: Record<string, string | undefined>): Result<Settings, 'invalid'> {
  return validate(settingsSchema, Object.fromEntries(Object.entries(environment).filter(([, value]) => value)));
}

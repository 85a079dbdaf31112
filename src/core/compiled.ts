import * as z from 'zod/mini';

const compiledSchemas = new WeakMap<z.core.$ZodType, z.core.$ZodType>();

/**
 * The same schema, several times as quick on valid input. It is compiled on first use, so an idle server pays nothing.
 * Not for the app, whose content policy forbids generated code.
 */
export function compiled<Schema extends z.core.$ZodType>(schema: Schema): Schema {
  let known = compiledSchemas.get(schema);
  if (!known) compiledSchemas.set(schema, (known = z.compile(schema)));
  return known as Schema;
}

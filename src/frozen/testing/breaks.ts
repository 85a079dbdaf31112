// What a program written against one description would miss in another. Each gives a line for each break.

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];

const variantsOf = (schema) => schema.anyOf ?? schema.oneOf ?? [schema];
const valuesOf = (schema) => schema.enum ?? ('const' in schema ? [schema.const] : undefined);
const lacking = (wanted = [], there = []) => wanted.filter((one) => !there.includes(one));

/** A line for each entry of `old` that `now` lacks, and what `compare` finds in the others. */
function eachKept(old = {}, now = {}, at, compare = () => []) {
  return Object.entries(old).flatMap(([name, value]) =>
    Object.hasOwn(now, name) ? compare(value, now[name], at + name) : [`${at}${name} is gone`],
  );
}

function narrowings(old, now) {
  return [
    ...lacking(now.required, old.required).map((name) => `now requires ${name}`),
    ...LOWER_BOUNDS.filter((bound) => now[bound] > (old[bound] ?? -Infinity)).map((bound) => `has a higher ${bound}`),
    ...UPPER_BOUNDS.filter((bound) => now[bound] < (old[bound] ?? Infinity)).map((bound) => `has a lower ${bound}`),
    ...['pattern', 'format']
      .filter((rule) => now[rule] && now[rule] !== old[rule])
      .map((rule) => `has another ${rule}`),
    ...(valuesOf(now) && !valuesOf(old) ? ['now takes only some values'] : []),
    ...('default' in old && String(old.default) !== String(now.default) ? ['has another default'] : []),
  ];
}

/** Compares JSON Schemas of what a client sends (`in`) or is sent (`out`). */
export function schemaBreaks(old, now, way, at) {
  if (variantsOf(old).length > 1 || variantsOf(now).length > 1) {
    const added =
      way === 'out' && now.anyOf
        ? lacking(
            now.anyOf.map(({ type }) => type),
            variantsOf(old).map(({ type }) => type),
          )
        : [];
    const nearest = (one) =>
      variantsOf(now)
        .map((other) => schemaBreaks(one, other, way, at))
        .toSorted((a, b) => a.length - b.length)[0];
    return [...added.map((type) => `${at} may now be ${type}`), ...variantsOf(old).flatMap(nearest)];
  }
  const [narrow, wide] = way === 'in' ? [old.type, now.type] : [now.type, old.type];
  if (wide && String(narrow) !== String(wide) && !(narrow === 'integer' && wide === 'number'))
    return [`${at} is now ${now.type}`];
  const own = [
    ...lacking(valuesOf(old), valuesOf(now) ?? valuesOf(old)).map((value) => `has lost the value ${value}`),
    ...(way === 'in'
      ? narrowings(old, now)
      : lacking(old.required, now.required)
          .filter((name) => now.properties?.[name])
          .map((name) => `may now lack ${name}`)),
  ];
  const inner = (one, other, place) => schemaBreaks(one, other, way, place);
  return [
    ...own.map((what) => `${at} ${what}`),
    ...eachKept(old.properties, now.properties, `${at}.`, inner),
    ...eachKept(old.prefixItems, now.prefixItems, `${at}.`, inner),
    ...['items', 'additionalProperties'].flatMap((part) =>
      typeof old[part] === 'object' ? inner(old[part], now[part] ?? {}, `${at}[]`) : [],
    ),
  ];
}

const schemasOf = ({ content = {} } = {}) =>
  Object.fromEntries(Object.entries(content).map(([type, { schema = {} }]) => [type, schema]));

function parametersOf({ parameters = [] }) {
  const nameOf = (parameter) => `${parameter.in}.${parameter.name}`;
  return {
    properties: Object.fromEntries(parameters.map((parameter) => [nameOf(parameter), parameter.schema])),
    required: parameters.filter(({ required }) => required).map(nameOf),
  };
}

function responseBreaks(old, now, at) {
  const codesOf = ({ description }) => (at.endsWith(' 200') ? [] : (description.match(/\w+/g) ?? []));
  return [
    ...lacking(codesOf(old), codesOf(now)).map((code) => `${at} has lost ${code}`),
    ...eachKept(schemasOf(old), schemasOf(now), `${at} `, (one, other, place) =>
      schemaBreaks(one, other, 'out', place),
    ),
  ];
}

/** Takes OpenAPI operations by the names of their routes. */
export function routeBreaks(oldRoutes, routes) {
  return eachKept(oldRoutes, routes, '', (old, now, at) => [
    ...(now.security.length > old.security.length ? [`${at} now needs a token`] : []),
    ...(now.requestBody?.required && !old.requestBody ? [`${at} now needs a body`] : []),
    ...schemaBreaks(parametersOf(old), parametersOf(now), 'in', `${at} parameters`),
    ...eachKept(schemasOf(old.requestBody), schemasOf(now.requestBody), `${at} body `, (one, other, place) =>
      schemaBreaks(one, other, 'in', place),
    ),
    ...eachKept(old.responses, now.responses, `${at} `, responseBreaks),
  ]);
}

export function commandBreaks(oldCommands, commands) {
  return eachKept(oldCommands, commands, '', (old, now, at) => schemaBreaks(old, now, 'in', at));
}

/** Compares an example of a message with today's: each field must still be there, and of its type. */
export function shapeBreaks(old, now, at) {
  const kindOf = (value) => (Array.isArray(value) ? 'a list' : value === null ? 'null' : typeof value);
  if (kindOf(old) !== kindOf(now)) return [`${at} is now ${kindOf(now)}`];
  return old && typeof old === 'object' ? eachKept(old, now, `${at}.`, shapeBreaks) : [];
}

/** All that is kept of an error. Those with the same cause are counted together. */
export interface Cause {
  /** Such as `TypeError`, or `SqliteError SQLITE_FULL`. */
  kind: string;
  message: string;
  /** The file, line and column in our own code. */
  frame: string;
  /** The app's section, or the server's route. */
  place: string;
}

export const CAUSE_PATTERNS = {
  kind: /^([A-Z][A-Za-z]{0,40})?Error( [A-Z\d_]{2,40})?$/,
  frame: /^([\w.-]{1,80}\.[jt]sx?:\d{1,7}:\d{1,7})?$/,
  section: /^\/[a-z-]{0,20}$/,
};
export const LONGEST_MESSAGE = 160;

/** A message may quote a name, a token or a card in any way at all, so only the words of engines' messages stay. */
const PLAIN_WORDS = new Set(
  `a aborted access allowed already an and argument array assign at be been before behind blocked busy by call can cannot
  character child clone closed closing column completed connect connection constraint constructor context convert could
  corrupt create database date deadlock defined denied depth destructure detected did disk does duplicate during dynamically
  element end error evaluating exceeded execute exist exists expected failed fetch file finished for foreign found from full
  function gone has image imported importing in index initialization input instance insufficient into invalid is iterable
  json key length list load locked loop malformed maximum memory method minified missing module much must network no node
  not notifications null number object observer of on only open operation or out parameter parse permission position
  preload properties property query quota range react read reading readonly recursion refused request reset resizeobserver
  resource result script set setting size stack state storage store string such supported syntax table terminated texts the
  this time timed timeout to token too transaction type unable undefined undelivered unexpected unique unknown update valid
  value violates was when while with write`.split(/\s+/),
);
const GAP = '…';

export function plainWordsOf(message: string): string {
  const words = message
    .slice(0, 1000)
    .replace(/(?<!\w)(["'`]).*\1(?!\w)/gs, GAP)
    .split(/[\s,:;()]+|\.(?!\S)/)
    .filter(Boolean)
    .map((word) => (PLAIN_WORDS.has(word.toLowerCase()) ? word : GAP));
  const shown = words.filter((word, index) => word !== GAP || words[index - 1] !== GAP);
  return shown.join(' ').slice(0, LONGEST_MESSAGE);
}

function frameOf({ stack = '', message }: Error): string {
  const lines = stack.replace(message, '').split('\n');
  const own = lines.filter((line) => /^\s+at |@/.test(line) && !/node_modules|node:|extension:/.test(line));
  return own.map((line) => /\/([\w.-]{1,80}\.[jt]sx?:\d{1,7}:\d{1,7})\)?$/.exec(line)?.[1]).find(Boolean) ?? '';
}

export function causeOf(error: unknown, place: string): Cause {
  if (!(error instanceof Error))
    return { kind: 'Error', message: typeof error === 'string' ? plainWordsOf(error) : '', frame: '', place };
  const { code } = error as { code?: unknown };
  const kinds = [error.name, 'Error'].flatMap((name) => (typeof code === 'string' ? [`${name} ${code}`, name] : name));
  const kind = kinds.find((text) => CAUSE_PATTERNS.kind.test(text)) ?? 'Error';
  return { kind, message: plainWordsOf(error.message), frame: frameOf(error), place };
}

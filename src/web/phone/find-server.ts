import { ok, refuse, type Result } from '#core/result.ts';

export type ServerFault = 'not_an_address' | 'needs_https' | 'no_answer';

const WAIT_MS = 6000;
const LONGEST_ADDRESS = 2000;
const ON_LOCAL_NETWORK =
  /^((10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2,3}|[\w-]+|.+\.(local|lan|internal|home\.arpa))$/;
const OWN_COMPUTER = /^http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:|$)/;

function parse(address: string): URL | undefined {
  try {
    return new URL(address);
  } catch {
    return undefined;
  }
}

/** The origins that a typed address or a pasted link may mean, the safest first. */
export function originsOf(typed: string): string[] {
  // A Japanese keyboard types full-width digits and colons.
  const text = typed.normalize('NFKC').trim();
  if (text.length > LONGEST_ADDRESS || /\s/.test(text)) return [];
  const hasScheme = text.includes('://');
  const url = parse(hasScheme ? text : `https://${text}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.username) return [];
  // Beyond the local network, plain HTTP must be asked for: a blocked HTTPS is no reason to give up encryption.
  if (hasScheme || !ON_LOCAL_NETWORK.test(url.hostname)) return [url.origin];
  return [url.origin, new URL(`http://${text}`).origin];
}

async function isDeckade(origin: string): Promise<boolean> {
  try {
    const response = await fetch(`${origin}/api/server`, { signal: AbortSignal.timeout(WAIT_MS) });
    return typeof ((await response.json()) as { schoolMode?: unknown }).schoolMode === 'boolean';
  } catch {
    return false;
  }
}

/** The origin at which a Deckade server answers. Browsers keep an encrypted page from calling plain HTTP. */
export async function findServer(typed: string, isPageEncrypted: boolean): Promise<Result<string, ServerFault>> {
  const origins = originsOf(typed);
  if (origins.length === 0) return refuse('not_an_address');
  const allowed = origins.filter((each) => !isPageEncrypted || each.startsWith('https:') || OWN_COMPUTER.test(each));
  const answers = await Promise.all(allowed.map(isDeckade));
  const found = allowed.find((_, index) => answers[index]);
  if (found) return ok(found);
  return refuse(allowed.length < origins.length ? 'needs_https' : 'no_answer');
}

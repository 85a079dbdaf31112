/** Where the browsers subscribe: Chrome and its kin, Chromium, Firefox, Safari, and Edge on Windows. */
const KNOWN_SERVICES = [
  /^https:\/\/fcm\.googleapis\.com$/,
  /^https:\/\/jmt17\.google\.com$/,
  /^https:\/\/updates\.push\.services\.mozilla\.com$/,
  /^https:\/\/[a-z\d-]+\.push\.apple\.com$/,
  /^https:\/\/[a-z\d-]+\.notify\.windows\.com$/,
];

/** Undefined unless it is a plain web address. */
export function originOf(address: string): string | undefined {
  if (!URL.canParse(address)) return undefined;
  const { protocol, username, password, origin } = new URL(address);
  return ['https:', 'http:'].includes(protocol) && !username && !password ? origin : undefined;
}

/** A client names the endpoint, so without this it could make the server post to anything that the server can reach. */
export function mayPostTo(endpoint: string, allowedOrigins: readonly string[]): boolean {
  const origin = originOf(endpoint);
  if (origin === undefined) return false;
  return KNOWN_SERVICES.some((known) => known.test(origin)) || allowedOrigins.map(originOf).includes(origin);
}

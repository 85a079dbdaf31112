import { createECDH, createPublicKey, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { decrypt } from './decrypt.ts';

const bytesOf = (text) => Buffer.from(text, 'base64url');

/** Whether a request is signed as RFC 8292 asks, for this service and with the key that was subscribed with. */
function isSigned(authorization, origin, serverKey) {
  const [, head, claims, signature, key] = /^vapid t=(.+)\.(.+)\.(.+), ?k=(.+)$/.exec(authorization) ?? [];
  if (key !== serverKey) return false;
  const [x, y] = [1, 33].map((at) => bytesOf(key).toString('base64url', at, at + 32));
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const { aud, exp, sub } = JSON.parse(bytesOf(claims));
  const hoursLeft = (exp - Date.now() / 1000) / 3600;
  return (
    JSON.parse(bytesOf(head)).alg === 'ES256' &&
    verify(
      'sha256',
      Buffer.from(`${head}.${claims}`),
      { key: publicKey, dsaEncoding: 'ieee-p1363' },
      bytesOf(signature),
    ) &&
    aud === origin &&
    hoursLeft > 0 &&
    hoursLeft <= 24 &&
    /^(mailto|https):/.test(sub)
  );
}

/** A push service on loopback, with the browsers that subscribe at it. */
export async function startPushService() {
  const browsers = new Map();
  const server = createServer(async (request, response) => {
    const { headers, method, url } = request;
    const { browser, keyPair, secret, serverKey } = browsers.get(url);
    browser.requests++;
    const body = await buffer(request);
    if (!isSigned(headers.authorization, origin, serverKey)) return void response.writeHead(403).end();
    const isSound = /^\d+$/.test(headers.ttl) && /^[\w-]{1,32}$/.test(headers.topic);
    if (method !== 'POST' || !isSound || headers['content-encoding'] !== 'aes128gcm')
      return void response.writeHead(400).end();
    const { ttl, topic, urgency } = headers;
    browser.received.push({ ...JSON.parse(decrypt(body, keyPair, secret)), ttl: Number(ttl), topic, urgency });
    browser.answer(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  return {
    origin,
    /** A browser. `received` holds what it could decrypt, and `answer` may be replaced. */
    subscribe(serverKey) {
      const [keyPair, secret, path] = [createECDH('prime256v1'), randomBytes(16), `/send/${browsers.size}`];
      const keys = { p256dh: keyPair.generateKeys('base64url'), auth: secret.toString('base64url') };
      const browser = {
        subscription: { endpoint: origin + path, keys },
        requests: 0,
        received: [],
        answer: (response) => response.writeHead(201).end(),
      };
      browsers.set(path, { browser, keyPair, secret, serverKey });
      return browser;
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

import { createDecipheriv, createHmac } from 'node:crypto';

const hmac = (key, ...parts) =>
  createHmac('sha256', key)
    .update(Buffer.concat(parts.map((part) => Buffer.from(part))))
    .digest();

/** A browser's half of RFC 8291, section 3.4. `browser` is its ECDH key pair. */
export function decrypt(message, browser, authSecret) {
  // RFC 8188: 16 bytes of salt, 4 of record size, the length of the sender's key, and that key.
  const salt = message.subarray(0, 16);
  const recordAt = 21 + message[20];
  const [senderKey, record] = [message.subarray(21, recordAt), message.subarray(recordAt)];
  if (record.length > message.readUInt32BE(16)) throw new Error('A push message has one record');

  const combined = hmac(authSecret, browser.computeSecret(senderKey));
  const material = hmac(combined, 'WebPush: info', [0], browser.getPublicKey(), senderKey, [1]);
  const derive = (name, bytes) => hmac(hmac(salt, material), `Content-Encoding: ${name}`, [0, 1]).subarray(0, bytes);

  const cipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
  cipher.setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
  const end = padded.findLastIndex((byte) => byte !== 0);
  if (padded[end] !== 2) throw new Error('The last record ends with a 2');
  return padded.subarray(0, end).toString();
}

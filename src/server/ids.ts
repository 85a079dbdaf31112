import { hash, randomBytes } from 'node:crypto';

/** 128 random bits as 32 hexadecimal digits: an id, a token or a seed that nobody can guess. */
export function randomId(): string {
  return randomBytes(16).toString('hex');
}

/** The same value as `hashText` of the core, far sooner. */
export function sha256(data: string | Uint8Array): string {
  return hash('sha256', data);
}

import { expect, test } from 'vitest';
import { mayPostTo } from './endpoints.ts';

test.for([
  'https://fcm.googleapis.com/fcm/send/abc',
  'https://FCM.googleapis.com:443/wp/abc',
  'https://jmt17.google.com/fcm/send/abc',
  'https://updates.push.services.mozilla.com/wpush/v2/abc',
  'https://web.push.apple.com/abc',
  'https://wns2-sg2p.notify.windows.com/w/?token=abc',
])('%s is a known service', (endpoint) => {
  expect(mayPostTo(endpoint, [])).toBe(true);
});

test.for([
  'http://fcm.googleapis.com/fcm/send/abc',
  'https://fcm.googleapis.com:8443/abc',
  'https://fcm.googleapis.com.example.org/abc',
  'https://fcm.googleapis.com@example.org/abc',
  'https://me:secret@fcm.googleapis.com/abc',
  'https://example.org/https://fcm.googleapis.com',
  'https://storage.googleapis.com/abc',
  'https://webpush.apple.com/abc',
  'blob:https://fcm.googleapis.com/abc',
  'https://127.0.0.1/abc',
  'fcm.googleapis.com',
  '',
])('%s is refused', (endpoint) => {
  expect(mayPostTo(endpoint, [])).toBe(false);
});

test('the setting allows exactly its origins', () => {
  const allowed = ['https://Push.example.org:443', 'app://push'];
  expect(mayPostTo('https://push.example.org/abc', allowed)).toBe(true);
  for (const other of [
    'http://push.example.org/',
    'https://push.example.org:444/',
    'https://a.push.example.org/',
    'app://push',
  ])
    expect(mayPostTo(other, allowed), other).toBe(false);
});

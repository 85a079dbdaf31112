import { expect, test } from 'vitest';
import { obstacleIn } from './support.ts';

test.for([
  [{ isPhoneApp: true, isSecure: true, isAppleTab: true }, 'phoneApp'],
  [{ isSecure: false, isAppleTab: true }, 'insecure'],
  [{ isSecure: true, isAppleTab: true }, 'install'],
  [{ isSecure: true, isAppleTab: false }, 'unsupported'],
  [{ isSecure: true, isAppleTab: false, permission: 'denied' }, 'denied'],
  [{ isSecure: true, isAppleTab: false, permission: 'default' }, undefined],
  [{ isSecure: true, isAppleTab: true, permission: 'granted' }, undefined],
])('in the way of %j is %s', ([browser, obstacle]) => {
  expect(obstacleIn(browser)).toBe(obstacle);
});

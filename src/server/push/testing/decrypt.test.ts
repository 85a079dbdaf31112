import { createECDH } from 'node:crypto';
import { expect, test } from 'vitest';
import { decrypt } from './decrypt.ts';

test("the tests' decryption opens the worked example of RFC 8291, and no altered message", () => {
  const browser = createECDH('prime256v1');
  browser.setPrivateKey('q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94', 'base64url');
  const secret = Buffer.from('BTBZMqHH6r4Tts7J_aSIgg', 'base64url');
  const message = Buffer.from(
    'DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN',
    'base64url',
  );
  expect(decrypt(message, browser, secret)).toBe('When I grow up, I want to be a watermelon');
  message[100] ^= 1;
  expect(() => decrypt(message, browser, secret)).toThrow('unable to authenticate');
});

// Files of tests share their modules, so a hook in one of those would serve only the first file.
import { afterAll } from 'vitest';
import { cleanUps } from './clean-ups.ts';

afterAll(async () => {
  for (const cleanUp of cleanUps.splice(0).toReversed()) await cleanUp();
});

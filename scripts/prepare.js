// npm runs this before it packs the project or installs it from git, and also after `npm install` in a checkout.
import { realpathSync } from 'node:fs';
import { ensureBuilt, ROOT } from './set-up.js';

const { npm_command: command, INIT_CWD: startedIn = ROOT } = process.env;
// A checkout builds itself when it is first used.
const isOwnInstall = ['ci', 'install'].includes(command) && realpathSync(startedIn) === realpathSync(ROOT);

if (!isOwnInstall) ensureBuilt(['cli', 'web']);

// Vitest's global set-up: some of its tests start the built command.
import { ensureBuilt } from './set-up.js';

export default () => ensureBuilt(['cli']);

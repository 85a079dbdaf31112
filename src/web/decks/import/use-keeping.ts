import { useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { announce } from '../../feedback/announcer.ts';
import { cue } from '../../feedback/cues.ts';
import { askToPersist } from '../../storage/database.ts';
import { holdUnsaved, refreshOwnDecks } from '../../storage/decks.ts';
import { randomId } from '../../storage/ids.ts';
import { useDeckList } from '../library.ts';
import { useText } from '../text.ts';
import type { JobWorker } from '../worker/client.ts';
import type { Choices } from './Destination.tsx';
import { useIntake } from './source.ts';

interface Keeper {
  status: 'waiting' | 'saving' | 'failed';
  keep(): Promise<void>;
  playUnsaved(): Promise<void>;
}

/** Stores what a worker has read, and opens the deck. */
export function useKeeping(worker: JobWorker, choices: Choices, idInFile: string | undefined): Keeper {
  const t = useText();
  const [, navigate] = useLocation();
  const decks = useDeckList();
  const [status, setStatus] = useState<Keeper['status']>('waiting');
  // Leaving in mid-save ends the worker, perhaps just after its transaction went through.
  useEffect(() => () => void refreshOwnDecks(), []);
  const about = { title: choices.title.trim() || t('untitled'), keepMissing: choices.keepMissing };
  // Under its old id, a deck that comes back finds its runs and reviews again. `new` is the address of a screen.
  const isFree = idInFile !== 'new' && !decks.some(({ id }) => id === idInFile);
  const newId = (): string => (isFree && idInFile) || randomId();

  function open(deckId: string): void {
    cue('right');
    navigate((useIntake.getState().source?.openAt ?? '/') + deckId, { replace: true });
    useIntake.setState({ text: '', source: undefined });
  }

  return {
    status,
    async keep() {
      cue('tap');
      setStatus('saving');
      askToPersist();
      const deckId = choices.updateId || newId();
      if (!(await worker.call('keepImport', { ...about, deckId }).catch(() => false))) return setStatus('failed');
      await holdUnsaved(deckId, undefined);
      announce(t('preview.saved'));
      open(deckId);
    },
    async playUnsaved() {
      const deckId = newId();
      await holdUnsaved(deckId, await worker.call('handOverImport', { ...about, deckId }));
      open(deckId);
    },
  };
}

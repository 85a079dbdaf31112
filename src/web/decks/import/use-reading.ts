import { useEffect, useState } from 'react';
import type { ReadOptions } from '#decks/formats/reading.ts';
import { useLanguage } from '../../i18n/text.ts';
import { offerMedia } from '../../storage/media.ts';
import { startWorker, type JobWorker, type Output } from '../worker/client.ts';
import type { Remark } from '../worker/import-jobs.ts';
import { localEncoding } from './local-encoding.ts';
import type { Source } from './source.ts';

/** The worker could not start, the file could not be opened, or memory ran out. */
const UNREADABLE = { ok: false, code: 'unreadable' } as const;

export interface Attempt {
  options: ReadOptions;
  result: Output<'readImport'> | typeof UNREADABLE;
  remarks: Remark[];
  /** Where only the person's language suggested one. */
  guessedEncoding?: string;
  /** Holds the cards and their media. */
  worker: JobWorker;
}

/** Reads a source with the given options. The last attempt stays until the next is done. Leaving cancels. */
export function useReading(source: Source, options: ReadOptions): { attempt?: Attempt; share: number } {
  const [attempt, setAttempt] = useState<Attempt>();
  const [share, setShare] = useState(0);
  const language = useLanguage();
  useEffect(() => {
    const worker = startWorker();
    const remarks: Remark[] = [];
    const stopOffering = offerMedia((hash) => worker.call('importedMedia', hash));
    const read = (encoding: string | undefined): Promise<Attempt['result']> =>
      worker
        .call(
          'readImport',
          { file: source.file, options: { ...options, encoding, fileName: source.fileName } },
          (note) => {
            if ('remarks' in note) remarks.push(...note.remarks);
            else setShare(Math.round(note.share * 50) / 50);
          },
        )
        .catch(() => UNREADABLE);
    void read(options.encoding).then(async (first) => {
      const isUnknown = !first.ok && first.code === 'unknown_encoding' && !options.encoding;
      const guessedEncoding = isUnknown ? localEncoding([language, ...navigator.languages]) : undefined;
      const result = guessedEncoding ? await read(guessedEncoding) : first;
      setAttempt({ options, result, remarks, worker, guessedEncoding });
    });
    return () => {
      stopOffering();
      worker.stop();
    };
  }, [source, options, language]);
  return { attempt, share };
}

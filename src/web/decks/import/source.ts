import { create } from 'zustand';
import { currentPath, navigate } from '../../shell/routing.ts';

export interface Source {
  key: number;
  file: Blob;
  /** Missing for pasted text. */
  fileName?: string;
  /** How many more files came with it. */
  others?: number;
  /** The address that the new deck's id is added to, where that is not the deck's page. */
  openAt?: string;
}

/** Outlives its screens, so that Back from the preview finds the pasted text as it was. */
export const useIntake = create<{ text: string; source?: Source }>(() => ({ text: '' }));

const PREVIEW = '/decks/new/preview';

let lastKey = 0;

function preview(source: Omit<Source, 'key'>): void {
  useIntake.setState({ source: { ...source, key: ++lastKey } });
  navigate(PREVIEW, { replace: currentPath() === PREVIEW });
}

export function previewText(text: string): void {
  preview({ file: new Blob([text]) });
}

export function previewFiles(files: FileList | null, openAt?: string): void {
  const file = files?.[0];
  if (file) preview({ file, fileName: file.name, others: files.length - 1, openAt });
}

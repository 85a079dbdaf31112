import { IS_PHONE_APP } from '../phone/platform.ts';

const KEEP_MS = 60_000;

export function download(name: string, file: Blob): void {
  // A web view ignores a link's `download`.
  if (IS_PHONE_APP) return void import('../phone/share-sheet.ts').then(({ shareFile }) => shareFile(name, file));
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

export function fileNameOf(title: string): string {
  return (
    Array.from(title.replace(/[\\/:*?"<>|\p{Cc}]+/gu, ' ').trim())
      .slice(0, 60)
      .join('') || 'deck'
  );
}

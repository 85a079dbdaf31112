import { Directory, Filesystem } from '@capacitor/filesystem';
import { Share, type ShareOptions } from '@capacitor/share';
import { translatorFor } from '../i18n/messages.ts';
import { loadText, useLanguage } from '../i18n/text.ts';

/** The app's only folder that other apps may be handed a file from. See `file_paths.xml`. */
const FOLDER = 'shared';
/** A file crosses the bridge as text, and a whole backup at once would exhaust a small phone's memory. */
const SLICE_BYTES = 1_500_000;

function toBase64(slice: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(String(reader.result).split(',')[1] ?? ''));
    reader.addEventListener('error', () => reject(reader.error));
    reader.readAsDataURL(slice);
  });
}

async function openSheet(options: ShareOptions): Promise<void> {
  try {
    await Share.share(options);
  } catch (error) {
    // Dismissed, or still open from a first tap.
    if (!/cancel|in progress/i.test((error as Error).message)) throw error;
  }
}

export function shareText(text: string): Promise<void> {
  return openSheet({ text });
}

async function writeToCache(name: string, file: Blob): Promise<string> {
  const place = { directory: Directory.Cache, path: `${FOLDER}/${name}` };
  const sliceAt = (start: number): Promise<string> => toBase64(file.slice(start, start + SLICE_BYTES));
  const { uri } = await Filesystem.writeFile({ ...place, data: await sliceAt(0), recursive: true });
  for (let start = SLICE_BYTES; start < file.size; start += SLICE_BYTES)
    await Filesystem.appendFile({ ...place, data: await sliceAt(start) });
  return uri;
}

/** What a download is in the app: the sheet offers the phone's files, a drive or a chat. */
export async function shareFile(name: string, file: Blob): Promise<void> {
  try {
    await openSheet({ files: [await writeToCache(name, file)] });
  } catch {
    alert(translatorFor(useLanguage.getState())((await loadText('phone')) ?? {}, 'notSaved', { name }));
  }
}

/** Not straight after sharing, when the other app may still be reading. */
export async function forgetSharedFiles(): Promise<void> {
  await Filesystem.rmdir({ directory: Directory.Cache, path: FOLDER, recursive: true }).catch(() => {});
}

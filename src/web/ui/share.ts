import { IS_PHONE_APP } from '../phone/platform.ts';

export type Way = 'sheet' | 'clipboard' | 'by hand';

/** Over plain HTTP there is neither a share sheet nor a clipboard, and both calls throw. */
export async function share(text: string): Promise<Way> {
  try {
    if (IS_PHONE_APP) await (await import('../phone/share-sheet.ts')).shareText(text);
    else await navigator.share({ text });
    return 'sheet';
  } catch (error) {
    const wasDismissed = error instanceof DOMException && error.name === 'AbortError';
    if (wasDismissed) return 'sheet';
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'clipboard';
  } catch {
    return 'by hand';
  }
}

/** Whether an address is of no use to anyone else. */
export function isOnOwnComputer(address: string): boolean {
  return /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/.test(address);
}

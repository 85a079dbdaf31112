import type { ReactNode } from 'react';
import { Download, Share2 } from 'lucide-react';
import type { FinishedRun, RunFile } from '#core/run-record.ts';
import { Problem } from '../friends/parts.tsx';
import { IS_PHONE_APP } from '../phone/platform.ts';
import { Boundary } from '../shell/Boundary.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { download } from '../ui/download.ts';
import { CARD } from './card/paint.ts';
import { useCard, usePicture } from './card/use-card.ts';
import { LinkPanel } from './LinkPanel.tsx';
import { useText } from './text.ts';
import { useLink } from './use-link.ts';

interface Props {
  run: RunFile & FinishedRun;
  unit: string;
  onClose(): void;
}

const pngFile = (name: string, parts: Blob[] = []): File => new File(parts, name, { type: 'image/png' });

/** The picture is painted beforehand, since a browser opens its share sheet only straight after a tap. */
async function sendPicture(file: File, text: string): Promise<void> {
  try {
    await navigator.share({ files: [file], text });
  } catch (error) {
    const wasDismissed = error instanceof DOMException && error.name === 'AbortError';
    if (!wasDismissed) download(file.name, file);
  }
}

export function ShareDialog({ run, unit, onClose }: Props): ReactNode {
  const t = useText();
  const linking = useLink(run);
  const card = useCard(run, unit, linking.link?.address);
  const { picture, isStale, hasFailed } = usePicture(card);
  const name = `deckade-${run.game}-${run.localDate}.png`;
  const file = picture && !isStale ? pngFile(name, [picture.blob]) : undefined;
  // Over plain HTTP there is no share sheet. In the phone app a download opens it.
  const hasSheet = IS_PHONE_APP || navigator.canShare?.({ files: [pngFile(name)] });
  const result = t('result', { game: card.gameName, title: card.title, score: card.score, unit });
  const text = card.link ? `${result}\n${t('dare')} ${card.link}` : result;
  return (
    <Dialog wide title={t('title')} onClose={onClose}>
      <div className="grid items-center gap-3 sm:grid-cols-2 sm:gap-6">
        <div className="mx-auto aspect-4/5 w-[min(100%,34dvh)] overflow-clip rounded-2xl bg-surface shadow-xl sm:w-[min(100%,56dvh)]">
          {picture && (
            <img
              src={picture.url}
              alt={[result, ...card.figures.map((figure) => figure.join(': '))].join(', ')}
              aria-busy={isStale}
              {...CARD}
            />
          )}
        </div>
        <div className="flex min-w-0 flex-col gap-3">
          <Problem text={hasFailed ? t('noPicture') : undefined} />
          <div className="flex flex-wrap gap-2 *:grow">
            {hasSheet && (
              <Button icon={Share2} aria-disabled={!file} onClick={() => file && sendPicture(file, text)}>
                {t('send')}
              </Button>
            )}
            {!IS_PHONE_APP && (
              <Button
                look={hasSheet ? 'outline' : 'primary'}
                icon={Download}
                aria-disabled={!file}
                onClick={() => file && download(name, file)}
              >
                {t('save')}
              </Button>
            )}
          </div>
          <Boundary quiet>
            <LinkPanel linking={linking} />
          </Boundary>
          <Button look="plain" onClick={onClose}>
            {t('close')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

import { lazy, Suspense, useCallback, useState, type ReactNode } from 'react';
import { Copy, Download, Layers, Pencil, Presentation, Share2, Trash2 } from 'lucide-react';
import { useLocation } from 'wouter';
import { Boundary } from '../../shell/Boundary.tsx';
import { NotFound } from '../../shell/NotFound.tsx';
import { ClashNote } from '../../sync/Clashes.tsx';
import { Button, IconButton, LinkButton } from '../../ui/Button.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { Page } from '../../ui/Page.tsx';
import { CardList } from '../CardList.tsx';
import { readBuiltIn, sourceOf, useDeckList, type DeckEntry } from '../library.ts';
import { createDeck } from '../new-deck.ts';
import { useText } from '../text.ts';
import type { JobWorker } from '../worker/client.ts';
import { useJob } from '../worker/use-job.ts';
import { DeleteDialog } from './DeleteDialog.tsx';
import { ExportDialog } from './ExportDialog.tsx';
import { GameChoices } from './GameChoices.tsx';

const DueNote = lazy(async () => ({ default: (await import('../../study/DueNote.tsx')).DueNote }));
const ShareDialog = lazy(() => import('../../deck-link/ShareDialog.tsx'));

function CopyButton({ entry }: { entry: DeckEntry }): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  const [isCopying, setCopying] = useState(false);
  async function copy(): Promise<void> {
    setCopying(true);
    const deck = await readBuiltIn(entry).catch(() => undefined);
    if (deck) navigate(`/${await createDeck({ ...deck, title: t('page.copyTitle', { title: deck.title }) })}/edit`);
    setCopying(false);
  }
  return (
    <Button look="outline" icon={Copy} disabled={isCopying} onClick={copy}>
      {t('page.copy')}
    </Button>
  );
}

function Contents({ entry }: { entry: DeckEntry }): ReactNode {
  const t = useText();
  const { id, title, count, updatedAt } = entry;
  const [dialog, setDialog] = useState<'share' | 'export' | 'delete'>();
  const source = useCallback(() => sourceOf({ id, title, updatedAt }), [id, title, updatedAt]);
  const start = useJob(useCallback(async ({ call }: JobWorker) => call('startOfDeck', await source()), [source]));
  // Each of these reads the whole deck. In turn, they leave the page a core and a phone its memory.
  const isListed = Boolean(start.value ?? start.failed);
  const fits = useJob(
    useCallback(
      async ({ call }: JobWorker) => (isListed ? call('fitReport', await source()) : undefined),
      [source, isListed],
    ),
  );
  const isOwn = updatedAt !== undefined;
  const share = isOwn && count > 0 && (
    <IconButton icon={Share2} label={t('page.share')} onClick={() => setDialog('share')} />
  );
  return (
    <Page
      wide
      title={title}
      back="/"
      actions={
        <>
          {count > 0 && (
            <LinkButton look="outline" icon={Presentation} to={`~/class?deck=${id}`} className="shrink-0">
              <span className="max-sm:sr-only">{t('page.host')}</span>
            </LinkButton>
          )}
          {share}
        </>
      }
    >
      <Boundary quiet>
        <ClashNote deckId={id} />
      </Boundary>
      {count === 0 ? (
        <Empty icon={Layers} text={t('page.empty')}>
          <LinkButton to={`/${id}/edit`}>{t('editor.addCard')}</LinkButton>
        </Empty>
      ) : (
        <>
          <GameChoices deckId={id} fits={fits.value} isChecking={!fits.failed} />
          <div className="grid min-h-14 grid-cols-1">
            <Boundary quiet>
              <DueNote deckId={id} mayCount={Boolean(fits.value ?? fits.failed)} />
            </Boundary>
          </div>
        </>
      )}
      <div className="flex flex-wrap items-center gap-2 max-md:*:not-first:grow max-md:*:not-first:gap-1.5 max-md:*:not-first:px-2">
        <h2 className="text-xl max-md:order-last max-md:mt-2 max-md:w-full md:grow">{t('cards', { count })}</h2>
        {isOwn ? (
          <LinkButton look="outline" icon={Pencil} to={`/${id}/edit`}>
            {t('page.edit')}
          </LinkButton>
        ) : (
          <CopyButton entry={entry} />
        )}
        <Button look="outline" icon={Download} onClick={() => setDialog('export')}>
          {t('page.export')}
        </Button>
        {isOwn && (
          <Button look="danger" icon={Trash2} onClick={() => setDialog('delete')}>
            {t('page.delete')}
          </Button>
        )}
      </div>
      {start.failed && (
        <p role="alert" className="text-bad">
          {t('page.unreadable')}
        </p>
      )}
      {start.value && count > 0 && <CardList deck={start.value} count={count} step={20} />}
      {dialog === 'share' && (
        <Suspense>
          <ShareDialog deckId={id} onClose={() => setDialog(undefined)} />
        </Suspense>
      )}
      {dialog === 'export' && <ExportDialog title={title} source={source} onClose={() => setDialog(undefined)} />}
      {dialog === 'delete' && <DeleteDialog entry={entry} onClose={() => setDialog(undefined)} />}
    </Page>
  );
}

export function DeckPage({ id }: { id: string }): ReactNode {
  const t = useText();
  const entry = useDeckList().find((deck) => deck.id === id);
  return entry ? <Contents entry={entry} /> : <NotFound text={t('missing')} />;
}

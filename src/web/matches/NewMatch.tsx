import type { ReactNode } from 'react';
import { Handshake, Link2, Radar, Swords, Undo2 } from 'lucide-react';
import { useLocation, useSearchParams } from 'wouter';
import type { MatchKind } from '#api/matches.ts';
import { deckIdOf } from '#decks/deck.ts';
import { DealPicker } from '../deal/DealPicker.tsx';
import type { ChosenDeal } from '../deal/setup.ts';
import { uploadContent } from '../deal/upload.ts';
import { call } from '../online/client.ts';
import { useRemote } from '../online/remote.ts';
import { RemoteView } from '../online/RemoteView.tsx';
import { useOwnDecks } from '../storage/decks.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { ActionBar, Page } from '../ui/Page.tsx';
import { useRequest } from './request.tsx';
import { TeamBoard } from './TeamBoard.tsx';
import { useText } from './text.ts';

const FIRST_GAME = 'oddyssey';
const KINDS = [
  ['versus', Swords],
  ['coop', Handshake],
] as const;

function KindChoice({ value, onChange }: { value: MatchKind; onChange(kind: MatchKind): void }): ReactNode {
  const t = useText();
  return (
    <fieldset aria-label={t('kind')} className="grid min-w-0 grid-cols-2 gap-2">
      {KINDS.map(([kind, Icon]) => (
        <label
          key={kind}
          className="panel relative flex flex-col items-center gap-0.5 rounded-2xl border-2 p-2 text-center outline-focus has-checked:border-accent has-checked:bg-accent has-checked:text-on-accent has-focus-visible:outline-3 has-focus-visible:outline-offset-2 forced-colors:has-checked:underline"
        >
          <span className="flex items-center gap-2 font-display text-xl font-extrabold">
            <Icon size={24} className="shrink-0" /> {t(kind)}
          </span>{' '}
          <span className="text-sm leading-tight">{t(`${kind}.hint`)}</span>
          <input
            type="radio"
            name="kind"
            checked={kind === value}
            onChange={() => onChange(kind)}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
          />
        </label>
      ))}
    </fieldset>
  );
}

function Ways({ kind, deal, hasQueue }: { kind: MatchKind; deal?: ChosenDeal; hasQueue: boolean }): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  const { isBusy, problem, send } = useRequest();
  const deckId = deal && deckIdOf(deal.content.subject);
  const isOwnDeck = useOwnDecks((decks) => decks.some(({ id }) => id === deckId));
  const mayQueue = hasQueue && !isOwnDeck;

  async function ask(way: 'queue' | 'invites', { gameId: game, content, options }: ChosenDeal) {
    const uploaded = await uploadContent(content);
    if (!uploaded.ok) return uploaded;
    return call(`POST /api/matches/${way}`, { body: { kind, game, options, contentHash: uploaded.value } });
  }
  const enter = (way: 'queue' | 'invites') => (): void =>
    void (
      deal &&
      send(
        () => ask(way, deal),
        ({ id }) => navigate(`/${id}`),
      )
    );

  return (
    <>
      {!mayQueue && <p className="text-sm text-soft">{t(hasQueue ? 'ownDeckByLink' : 'schoolByLink')}</p>}
      {kind === 'coop' && mayQueue && deal && (
        <TeamBoard game={deal.gameId} subject={deal.content.subject} options={deal.options} />
      )}
      <ActionBar>
        {problem}
        {mayQueue && (
          <Button
            big
            icon={Radar}
            disabled={!deal}
            aria-disabled={isBusy}
            onClick={enter('queue')}
            className="basis-64"
          >
            {t(`find.${kind}`)}
          </Button>
        )}
        <Button
          big={!mayQueue}
          look={mayQueue ? 'outline' : 'primary'}
          icon={Link2}
          disabled={!deal}
          aria-disabled={isBusy}
          onClick={enter('invites')}
          className="basis-64 bg-page"
        >
          {t('invite')}
        </Button>
      </ActionBar>
    </>
  );
}

/** `?kind=coop` chooses co-op, and `?game=` and `?subject=` what is offered first. */
export function NewMatch(): ReactNode {
  const t = useText();
  const [query, setQuery] = useSearchParams();
  const remote = useRemote(['match-found'], 'GET /api/matches');
  const kind = query.get('kind') === 'coop' ? 'coop' : 'versus';
  const preset = { gameId: query.get('game') ?? FIRST_GAME, subjectId: query.get('subject') ?? undefined };
  return (
    <Page title={t('title')} back="~/">
      <RemoteView remote={remote}>
        {({ hasQueue, matches }) => (
          <>
            {matches.map(({ id, subject }) => (
              <LinkButton key={id} look="outline" icon={Undo2} to={`/${id}`}>
                {t('backTo', { title: subject.title })}
              </LinkButton>
            ))}
            <KindChoice
              value={kind}
              onChange={(chosen) => setQuery({ ...Object.fromEntries(query), kind: chosen }, { replace: true })}
            />
            <DealPicker suggestsBuiltIn preset={preset}>
              {(deal) => <Ways kind={kind} deal={deal} hasQueue={hasQueue} />}
            </DealPicker>
          </>
        )}
      </RemoteView>
    </Page>
  );
}

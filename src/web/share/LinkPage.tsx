import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { Gamepad2, Link2, ListChecks, Play, RotateCw } from 'lucide-react';
import { markOf } from '#api/mark.ts';
import type { RunLink } from '#api/run-links.ts';
import { duelVerdict } from '#core/rules.ts';
import { fetchDeal } from '../challenges/deals.ts';
import { Duel } from '../challenges/Duel.tsx';
import { isWonOtherwise } from '../challenges/stage.ts';
import { useText as useChallengeText } from '../challenges/text.ts';
import { useLoaded } from '../deal/use-loaded.ts';
import { Problem } from '../friends/parts.tsx';
import { useFormat } from '../i18n/format.ts';
import { useLanguage, useNamespace } from '../i18n/text.ts';
import { screensOf } from '../live/screens.ts';
import { useRefusalText } from '../online/refusals.ts';
import { useRemote } from '../online/remote.ts';
import { RemoteView } from '../online/RemoteView.tsx';
import { Confetti } from '../play/Confetti.tsx';
import { runPath } from '../play/run-path.ts';
import { playNewRun } from '../play/start.ts';
import { titleLanguage } from '../play/title-language.ts';
import { tileOf } from '../registry.ts';
import type { GameTile } from '../shell/game-tile.ts';
import { NotFound } from '../shell/NotFound.tsx';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Chip } from '../ui/Chip.tsx';
import { ActionBar, Page } from '../ui/Page.tsx';
import type { OwnTry } from './game-sharing.ts';
import { keepOpened, useOpenedLinks } from './opened.ts';
import { useText } from './text.ts';
import { useTurnAt } from './turn.ts';

function Start({ link, onRetry }: { link: RunLink; onRetry(): void }): ReactNode {
  const t = useChallengeText();
  const refusalText = useRefusalText();
  const { key, game, rulesVersion, contentHash, seed, options } = link;
  const loaded = useLoaded(
    useCallback(
      () => Promise.all([screensOf(game), fetchDeal({ seed, contentHash, grant: key })]),
      [game, seed, contentHash, key],
    ),
  );
  const [screens, content] = loaded ?? [];
  const rules = screens?.rules.find((version) => version.rulesVersion === rulesVersion);
  if (loaded && !rules) return <Problem text={t('otherVersion')} />;
  if (content && !content.ok)
    return (
      <>
        <Problem text={refusalText(content)} />
        <Button look="outline" icon={RotateCw} onClick={onRetry}>
          {t('retry')}
        </Button>
      </>
    );
  const dealt = { seed, origin: { kind: 'link' as const, id: key } };
  return (
    <ActionBar>
      <Button
        big
        icon={Play}
        disabled={!content}
        onClick={() => rules && content && playNewRun(rules, content.value, options, { dealt })}
      >
        {t(content ? 'play' : 'fetching')}
      </Button>
    </ActionBar>
  );
}

function Moves({ link, tile, turn }: { link: RunLink; tile: GameTile; turn?: OwnTry }): ReactNode {
  const t = useText();
  const challengeText = useChallengeText();
  const [tries, setTries] = useState(0);
  if (!turn && !link.isOwn) return <Start key={tries} link={link} onRetry={() => setTries(tries + 1)} />;
  const run = turn && 'run' in turn ? turn.run : undefined;
  const path = turn && 'path' in turn ? turn.path : run && !run.outcome && runPath(run);
  return (
    <ActionBar>
      {link.isOwn ? (
        <LinkButton big icon={Link2} to="/">
          {t('links')}
        </LinkButton>
      ) : (
        <LinkButton big icon={path ? Play : Gamepad2} to={`~${path || `/${tile.id}`}`}>
          {path ? challengeText(run ? 'resume' : 'play') : t('more', { game: tile.name })}
        </LinkButton>
      )}
      {run?.outcome && (
        <LinkButton big look="outline" icon={ListChecks} to={`~${runPath(run)}`}>
          {challengeText('yourRun')}
        </LinkButton>
      )}
    </ActionBar>
  );
}

function Challenge({ link, tile }: { link: RunLink; tile: GameTile }): ReactNode {
  const t = useText();
  const challengeText = useChallengeText();
  const inGame = useNamespace(tile.id);
  const format = useFormat();
  const language = useLanguage();
  const turnAt = useTurnAt(tile.id);
  const turn = link.isOwn ? undefined : turnAt(link);
  const outcome = turn && 'run' in turn ? turn.run.outcome : undefined;
  const verdict = outcome && duelVerdict(outcome.rank, link.rank);
  const other = link.sharer ?? { id: link.key, alias: t('someone') };
  const duel = { other, mine: outcome && markOf(outcome), theirs: link.mark, otherHasPlayed: true };

  function detail(): string {
    if (link.isOwn) return t('detail.own');
    if (turn && 'opensOn' in turn) return t('detail.tooEarly', { date: format.date(turn.opensOn) });
    if (turn && 'path' in turn) return t('detail.daily');
    if (isWonOtherwise({ ...duel, verdict })) return challengeText('wonOtherwise');
    return t(verdict ? 'detail.done' : 'detail.open');
  }

  return (
    <>
      {verdict === 'won' && <Confetti />}
      <section className="panel overflow-clip sm:flex">
        <img src={tile.art} alt="" className="h-36 w-full object-cover max-sm:short:h-14 sm:h-auto sm:w-56" />
        <div className="min-w-0 px-4 py-3">
          <p className="text-sm font-bold text-soft">
            <span lang="en">{tile.name}</span> · {tile.tagline[language]}
          </p>
          <h2 lang={titleLanguage(link)} className="text-2xl">
            {link.subject.title}
          </h2>
          <div className="mt-1.5 flex flex-wrap gap-1.5 empty:hidden">
            {link.division.map((token) => (
              <Chip key={token}>{inGame(`division.${token}`)}</Chip>
            ))}
          </div>
        </div>
      </section>
      <section className="panel flex flex-col gap-3 bg-linear-to-b from-accent/10 to-transparent px-3 py-5 text-center">
        <h2 className={`animate-rise text-2xl ${verdict === 'won' ? 'text-gold' : ''}`}>
          {t(`headline.${link.isOwn ? 'own' : (verdict ?? 'open')}`, { alias: other.alias })}
        </h2>
        {!link.isOwn && <Duel challenge={duel} stage={verdict ?? 'yourTurn'} />}
        <p className="mx-auto max-w-md text-sm text-soft">{detail()}</p>
      </section>
      <Moves link={link} tile={tile} turn={turn} />
    </>
  );
}

export function LinkPage({ linkKey: key }: { linkKey: string }): ReactNode {
  const t = useText();
  const challengeText = useChallengeText();
  const remote = useRemote([], 'GET /api/run-links/:key', { params: { key } });
  const kept = useOpenedLinks().find((link) => link.key === key);
  const isGone = remote.refusal?.code === 'not_found' || remote.refusal?.code === 'invalid';
  useEffect(() => {
    if (isGone || remote.value) keepOpened(key, isGone ? undefined : remote.value);
  }, [key, isGone, remote.value]);

  // What was kept waits for the server's word, since the link may have been ended.
  const link = remote.value ?? (remote.refusal && kept);
  const tile = link && tileOf(link.game);
  if (isGone) return <NotFound text={t('gone')} />;
  if (link && !tile) return <NotFound text={challengeText('otherVersion')} />;
  return (
    <Page title={challengeText('one')} back="~/">
      {link && tile ? <Challenge link={link} tile={tile} /> : <RemoteView remote={remote}>{() => null}</RemoteView>}
    </Page>
  );
}

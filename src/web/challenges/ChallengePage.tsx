import { useEffect, type ReactNode } from 'react';
import { Hourglass } from 'lucide-react';
import type { Challenge } from '#api/challenges.ts';
import { itemAt } from '#core/lists.ts';
import { useLoaded } from '../deal/use-loaded.ts';
import { useNamespace } from '../i18n/text.ts';
import { useRemote } from '../online/remote.ts';
import { RemoteView } from '../online/RemoteView.tsx';
import { Confetti } from '../play/Confetti.tsx';
import { titleLanguage } from '../play/title-language.ts';
import { tileOf } from '../registry.ts';
import type { GameTile } from '../shell/game-tile.ts';
import { NotFound } from '../shell/NotFound.tsx';
import { Chip } from '../ui/Chip.tsx';
import { Page } from '../ui/Page.tsx';
import { Duel } from './Duel.tsx';
import { keepChallenge, useKeptChallenges } from './kept.ts';
import { Moves } from './Moves.tsx';
import { isWonOtherwise, useStandings } from './stage.ts';
import { useText } from './text.ts';

function Details({ challenge, tile, isStale }: { challenge: Challenge; tile: GameTile; isStale: boolean }): ReactNode {
  const t = useText();
  const inGame = useNamespace(tile.id);
  const setup = useLoaded(tile.loadSetup)?.setup;
  const standing = itemAt(useStandings([challenge], isStale), 0);
  const { stage, timeLeft } = standing;
  const { subject, options, other } = challenge;
  const chosen = setup
    ?.fields?.(inGame)
    .flatMap(({ name, choices }) => choices.filter(({ value }) => value === options[name]));
  return (
    <>
      {stage === 'won' && <Confetti />}
      <section className="panel flex overflow-clip">
        <img src={tile.art} alt="" className="w-28 shrink-0 object-cover sm:w-48" />
        <div className="min-w-0 p-3">
          <p lang="en" className="text-sm font-bold text-soft">
            {tile.name}
          </p>
          <h2 lang={titleLanguage(challenge)} className="text-xl">
            {subject.title}
          </h2>
          <div className="mt-1.5 flex min-h-7 flex-wrap gap-1.5">
            {chosen?.map(({ label }) => (
              <Chip key={label}>{label}</Chip>
            ))}
            {timeLeft && <Chip icon={Hourglass}>{timeLeft}</Chip>}
          </div>
        </div>
      </section>
      <section className="panel flex flex-col gap-3 bg-linear-to-b from-accent/10 to-transparent px-3 py-5 text-center">
        <h2 key={stage} className={`animate-rise text-2xl ${stage === 'won' ? 'text-gold' : ''}`}>
          {t(`headline.${stage}`, { alias: other.alias })}
        </h2>
        <Duel {...standing} />
        <p className="mx-auto max-w-md text-sm text-soft">
          {isWonOtherwise(challenge) ? t('wonOtherwise') : t(`detail.${stage}`)}
        </p>
      </section>
      {setup && <Moves {...standing} rules={setup.rules} />}
    </>
  );
}

export function ChallengePage({ id }: { id: string }): ReactNode {
  const t = useText();
  const remote = useRemote(['challenge', 'friends'], 'GET /api/challenges/:id', { params: { id } });
  const kept = useKeptChallenges();
  useEffect(() => {
    if (remote.value) keepChallenge(remote.value);
  }, [remote.value]);
  const challenge = kept?.challenges.find((other) => other.id === id) ?? remote.value;
  const tile = challenge && tileOf(challenge.game);
  if (remote.refusal?.code === 'not_found' || remote.refusal?.code === 'invalid')
    return <NotFound text={t('missing')} />;
  if (challenge && !tile) return <NotFound text={t('otherVersion')} />;
  return (
    <Page title={t('one')} back="/">
      <RemoteView remote={{ ...remote, value: challenge, at: remote.at ?? kept?.at }}>
        {(shown) => tile && <Details challenge={shown} tile={tile} isStale={Boolean(remote.refusal)} />}
      </RemoteView>
    </Page>
  );
}

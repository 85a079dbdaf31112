import { Suspense, type ReactNode } from 'react';
import { CloudOff } from 'lucide-react';
import { useRoute } from 'wouter';
import { useRemote } from '../online/remote.ts';
import { RemoteView } from '../online/RemoteView.tsx';
import { tileOf } from '../registry.ts';
import { WeeklyTeams } from '../teams/TeamRanking.tsx';
import { GameTabs } from '../ui/GameTabs.tsx';
import { Loading } from '../ui/Loading.tsx';
import { Page } from '../ui/Page.tsx';
import { Switch, useRankingOf } from './choices.tsx';
import { DeviceBoards } from './DeviceBoards.tsx';
import { GameBoard } from './GameBoard.tsx';
import { useText } from './text.ts';
import { WeeklyBoard } from './WeeklyBoard.tsx';

function ThisWeek({ friendsOnly }: { friendsOnly: boolean }): ReactNode {
  const rankingOf = useRankingOf();
  return (
    <>
      <div className="flex">
        <Switch {...rankingOf} />
      </div>
      <Suspense fallback={<Loading />}>
        {rankingOf.value === 'teams' ? <WeeklyTeams /> : <WeeklyBoard friendsOnly={friendsOnly} />}
      </Suspense>
    </>
  );
}

export default function BoardsScreen(): ReactNode {
  const t = useText();
  const tile = tileOf(useRoute('/:game')[1]?.game ?? '');
  const offer = useRemote([], 'GET /api/boards');
  const isAlone = !offer.value && offer.refusal?.code === 'unreachable';
  return (
    <Page wide title={t('title')} back="~/">
      <GameTabs current={tile?.id} allLabel={t('all')} />
      <div className={`grid items-start gap-6 ${isAlone ? '' : 'md:grid-cols-[3fr_2fr]'}`}>
        {isAlone ? (
          <p className="flex items-center gap-3 text-sm text-soft">
            <CloudOff className="shrink-0" />
            {t('needsServer')}
          </p>
        ) : (
          <section data-server-board className="flex min-w-0 flex-col gap-3">
            <Suspense key={tile?.id} fallback={<Loading />}>
              {/* Which boards there are does not go stale. Each board says so when it does. */}
              <RemoteView remote={offer.value ? { ...offer, refusal: undefined } : offer}>
                {({ friendsOnly, subjects }) => (
                  <>
                    {tile ? (
                      <GameBoard tile={tile} subjects={subjects[tile.id] ?? []} friendsOnly={friendsOnly} />
                    ) : (
                      <ThisWeek friendsOnly={friendsOnly} />
                    )}
                    {friendsOnly && <p className="text-sm text-soft">{t('school')}</p>}
                  </>
                )}
              </RemoteView>
            </Suspense>
          </section>
        )}
        <DeviceBoards gameId={tile?.id} />
      </div>
    </Page>
  );
}

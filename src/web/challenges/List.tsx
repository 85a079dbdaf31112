import { useEffect, type ReactNode } from 'react';
import { ChevronRight, Swords } from 'lucide-react';
import { Link } from 'wouter';
import { Listed, Tabs } from '../friends/parts.tsx';
import { useFormat } from '../i18n/format.ts';
import { useRemote } from '../online/remote.ts';
import { RemoteView } from '../online/RemoteView.tsx';
import { titleLanguage } from '../play/title-language.ts';
import { tileOf } from '../registry.ts';
import { LinkButton } from '../ui/Button.tsx';
import { Chip } from '../ui/Chip.tsx';
import { Empty } from '../ui/Empty.tsx';
import { ActionBar, Page } from '../ui/Page.tsx';
import { keepChallenges, useKeptChallenges } from './kept.ts';
import { isOver, useStandings, type Stage, type Standing } from './stage.ts';
import { useText } from './text.ts';

const TONES: Partial<Record<Stage, 'gold' | 'good'>> = {
  invited: 'good',
  yourTurn: 'good',
  started: 'good',
  won: 'gold',
};

function Row({ challenge: { id, game, subject, other, mine, theirs }, stage, timeLeft }: Standing): ReactNode {
  const t = useText();
  const format = useFormat();
  const tile = tileOf(game);
  return (
    <li className="animate-rise">
      <Link to={`/${id}`} className="panel pressable flex items-center gap-3 rounded-2xl p-2">
        <img src={tile?.art} alt="" className="size-20 shrink-0 rounded-xl object-cover" />
        <span className="min-w-0 grow">
          <span className="block truncate font-display text-lg leading-tight font-bold">{other.alias}</span>{' '}
          <span className="block truncate text-sm text-soft">
            <span lang="en">{tile?.name}</span> · <span lang={titleLanguage({ game, subject })}>{subject.title}</span>
          </span>{' '}
          <span className="mt-1 flex flex-wrap items-center gap-x-2 text-sm text-soft">
            <Chip tone={TONES[stage]}>{t(`short.${stage}`)}</Chip> {timeLeft}
            {mine && theirs && `${format.number(mine.score)} – ${format.number(theirs.score)}`}
          </span>
        </span>
        <ChevronRight className="shrink-0 text-soft" />
      </Link>
    </li>
  );
}

export function List(): ReactNode {
  const t = useText();
  const remote = useRemote(['challenge'], 'GET /api/challenges');
  const kept = useKeptChallenges();
  useEffect(() => {
    if (remote.value) keepChallenges(remote.value.challenges);
  }, [remote.value]);
  const standings = useStandings(kept?.challenges ?? [], Boolean(remote.refusal));
  const rows = (belongs: (stage: Stage) => boolean): ReactNode[] =>
    standings
      .filter(({ stage }) => belongs(stage))
      .map((standing) => <Row key={standing.challenge.id} {...standing} />);
  return (
    <Page title={t('title')} back="~/">
      <Tabs current="challenges" />
      <RemoteView remote={{ ...remote, value: kept, at: kept?.at }}>
        {() => (
          <>
            <Listed title={t('incoming')}>{rows((stage) => stage === 'invited')}</Listed>
            <Listed title={t('active')}>{rows((stage) => stage !== 'invited' && !isOver(stage))}</Listed>
            <Listed title={t('completed')}>{rows(isOver)}</Listed>
            {standings.length === 0 && <Empty icon={Swords} text={t('none')} />}
            <ActionBar>
              <LinkButton big icon={Swords} to="/new">
                {t('new')}
              </LinkButton>
            </ActionBar>
          </>
        )}
      </RemoteView>
    </Page>
  );
}

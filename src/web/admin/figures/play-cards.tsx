import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { PACE_BOUNDS_SECONDS } from '#api/figure-scales.ts';
import type { Overview } from '#api/figures.ts';
import { sum } from '#core/lists.ts';
import { useFormat } from '../../i18n/format.ts';
import { useNamespace } from '../../i18n/text.ts';
import { tileOf } from '../../registry.ts';
import { Meter } from '../../ui/Meter.tsx';
import { Paged } from '../../ui/Paged.tsx';
import { useText } from '../text.ts';
import { answeringIn } from './answering.ts';
import { Card, Histogram, Legend, Lines, Parts } from './charts.tsx';

const ENDINGS = [
  ['finished', 'bg-good'],
  ['endedEarly', 'bg-gold'],
  ['left', 'bg-edge'],
] as const;

const nameOf = (game: string): string => tileOf(game)?.name ?? game;

function GameSelect({
  games,
  value,
  onChange,
}: {
  games: string[];
  value: string;
  onChange(game: string): void;
}): ReactNode {
  const t = useText();
  return (
    <select
      aria-label={t('figures.game')}
      className="field"
      value={value}
      onChange={({ target }) => onChange(target.value)}
    >
      <option value="">{t('figures.allGames')}</option>
      {games.map((game) => (
        <option key={game} value={game}>
          {nameOf(game)}
        </option>
      ))}
    </select>
  );
}

export function Completion({ games }: Overview): ReactNode {
  const t = useText();
  const format = useFormat();
  const lines = games.flatMap((game) => {
    const begun = game.finished + game.endedEarly + game.left;
    if (begun === 0) return [];
    const counts = ENDINGS.map(([ending]) => `${t(`completion.${ending}`)} ${format.number(game[ending])}`).join(', ');
    return {
      key: game.game,
      label: nameOf(game.game),
      value: t('completion.share', { share: format.percent(game.finished / begun), count: begun }),
      bar: (
        <span title={counts}>
          <span className="sr-only">{counts}</span>
          <Parts parts={ENDINGS.map(([ending, fill]) => [fill, game[ending]])} />
        </span>
      ),
    };
  });
  return (
    <Card title={t('completion')} hint={t('completion.hint')} isEmpty={lines.length === 0}>
      <Lines caption={t('completion')} lines={lines} />
      <Legend series={ENDINGS.map(([ending, fill]) => ({ name: t(`completion.${ending}`), fill }))} />
    </Card>
  );
}

export function Pace({ games }: Overview): ReactNode {
  const t = useText();
  const format = useFormat();
  const [only, setOnly] = useState('');
  const played = games.filter(({ pace }) => sum(pace) > 0);
  const { pace: values, asked, accuracy } = answeringIn(games, only);
  return (
    <Card title={t('pace')} hint={t('pace.hint')} isEmpty={played.length === 0}>
      <GameSelect games={played.map(({ game }) => game)} value={only} onChange={setOnly} />
      <Histogram
        caption={t('pace')}
        heading={t('pace.seconds')}
        bounds={PACE_BOUNDS_SECONDS}
        counted={{ name: t('pace.answers'), fill: 'bg-accent', values }}
      />
      {accuracy !== undefined && (
        <p className="flex justify-between gap-3">
          {t('figures.rightOf', { count: asked })} <strong>{format.percent(accuracy)}</strong>
        </p>
      )}
    </Card>
  );
}

export function Subjects({ subjects, days }: Overview): ReactNode {
  const t = useText();
  const format = useFormat();
  const [only, setOnly] = useState('');
  const shown = subjects.filter(({ game }) => !only || game === only);
  const lines = shown.map(({ game, subject, runs, finished }) => ({
    key: `${game} ${subject?.id}`,
    label: (
      <>
        {subject ? (
          <Link
            to={`/answers?${new URLSearchParams({ game, subject: subject.id, days: String(days.length) })}`}
            className="text-link"
          >
            {subject.title}
          </Link>
        ) : (
          t('subjects.ownDecks')
        )}{' '}
        <span className="block text-xs text-soft">
          {nameOf(game)} · {t('subjects.finished', { share: format.percent(finished / runs) })}
        </span>
      </>
    ),
    value: t('subjects.runs', { count: runs }),
    bar: <Meter share={runs / (shown[0]?.runs ?? runs)} />,
  }));
  return (
    <Card title={t('subjects')} hint={t('subjects.hint')} isEmpty={subjects.length === 0}>
      <GameSelect games={[...new Set(subjects.map(({ game }) => game))]} value={only} onChange={setOnly} />
      <Paged rows={lines} step={6}>
        {(some) => <Lines caption={t('subjects')} lines={some} />}
      </Paged>
    </Card>
  );
}

function AidsOfGame({ game, aids, finished, endedEarly }: Overview['games'][number]): ReactNode {
  const t = useText();
  const inGame = useNamespace(game);
  const lines = aids.map(({ aid, uses }) => ({
    key: aid,
    label: inGame(`aid.${aid}`),
    value: t('aids.uses', { count: uses }),
    bar: <Meter share={uses / (aids[0]?.uses ?? uses)} fill="bg-gold" />,
  }));
  const caption = `${nameOf(game)} · ${t('subjects.runs', { count: finished + endedEarly })}`;
  return (
    <>
      <h3 className="text-soft">{caption}</h3>
      <Lines caption={caption} lines={lines} />
    </>
  );
}

export function Aids({ games }: Overview): ReactNode {
  const t = useText();
  const withAids = games.filter(({ aids }) => aids.length > 0);
  return (
    <Card title={t('aids')} hint={t('aids.hint')} isEmpty={withAids.length === 0}>
      {withAids.map((game) => (
        <AidsOfGame key={game.game} {...game} />
      ))}
    </Card>
  );
}

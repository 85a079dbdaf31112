import type { ReactNode } from 'react';
import type { Report } from '#api/classes.ts';
import { range } from '#core/lists.ts';
import { plainText } from '#decks/rich-text.ts';
import { useFormat } from '../../i18n/format.ts';
import { Meter } from '../../ui/Meter.tsx';
import { Critter } from '../parts/Critter.tsx';
import { useTeamName } from '../parts/teams.ts';
import { useText } from '../text.ts';
import { fillFor, playersOf } from './players.ts';

const BANDS = 5;

/** How many pupils reached each fifth of accuracy. */
export function Spread({ report }: { report: Report }): ReactNode {
  const t = useText();
  const format = useFormat();
  const bands = playersOf(report).flatMap(({ accuracy }) =>
    accuracy === undefined ? [] : Math.min(BANDS - 1, Math.floor(accuracy * BANDS)),
  );
  const counts = range(BANDS).map((band) => bands.filter((each) => each === band).length);
  return (
    <figure className="panel break-inside-avoid rounded-2xl px-4 py-3">
      <figcaption className="text-sm font-bold text-soft">{t('spread')}</figcaption>
      <ol className="grid grid-cols-5 items-end gap-2 text-center">
        {counts.map((count, band) => (
          <li key={band} className="flex flex-col-reverse">
            <span className="text-xs text-soft">{`${(band * 100) / BANDS}–${format.percent((band + 1) / BANDS - (band < BANDS - 1 ? 0.01 : 0))}`}</span>
            <span
              className={`min-h-0.5 rounded-t-lg ${fillFor(band / BANDS)}`}
              style={{ height: `${(5 * count) / Math.max(1, ...counts)}rem` }}
            />
            <span className="font-display text-lg font-extrabold"> {format.number(count)}</span>
          </li>
        ))}
      </ol>
    </figure>
  );
}

export function ByPupil({ report: { pupils, questions } }: { report: Report }): ReactNode {
  const t = useText();
  const format = useFormat();
  const teamName = useTeamName();
  const prompts = new Map(questions.map(({ question }) => [question.id, plainText(question.prompt).split('\n')[0]]));
  return (
    <ol aria-label={t('pupils')} className="panel divide-y divide-line rounded-2xl">
      {pupils.map(({ result, ...pupil }) => (
        <li
          key={pupil.seat}
          className="grid break-inside-avoid grid-cols-[1.5rem_auto_1fr_6rem] items-center gap-x-3 px-3 py-2 sm:grid-cols-[1.5rem_auto_1fr_10rem]"
        >
          <span className="text-center font-display text-lg font-extrabold text-soft">
            {result && format.number(result.place)}
          </span>
          <Critter who={pupil} className="size-9" />
          <div className="min-w-0">
            <h3 className="text-lg">{pupil.name}</h3>
            <p className="text-sm text-soft">
              {[
                pupil.team && teamName(pupil.team),
                result ? t('rightCount', { count: result.right }) : t('notPlayed'),
                result && t('answeredCount', { count: result.answered }),
                result && t('points', { count: result.score }),
                result?.paceMs && t('paceOf', { time: format.seconds(result.paceMs) }),
                result && result.attempts > 1 && t('attemptCount', { count: result.attempts }),
              ]
                .filter(Boolean)
                .join(' · ')}
            </p>
          </div>
          {result?.accuracy !== undefined && (
            <p className="text-right font-bold">
              <span className="sr-only">{t('accuracy')} </span>
              {format.percent(result.accuracy)}
              <Meter share={result.accuracy} fill={fillFor(result.accuracy)} />
            </p>
          )}
          {result && result.missed.length > 0 && (
            <p className="col-span-full text-sm wrap-anywhere sm:col-start-3">
              <span className="font-bold text-bad">{t('missed')}: </span>
              {result.missed.map((id) => prompts.get(id) || t('picture')).join(' · ')}
            </p>
          )}
        </li>
      ))}
    </ol>
  );
}

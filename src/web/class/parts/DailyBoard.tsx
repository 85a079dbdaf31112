import { useState, type ReactNode } from 'react';
import type { Boards } from '#api/classes.ts';
import { useFormat } from '../../i18n/format.ts';
import { Choice } from '../../ui/Choice.tsx';
import { useText } from '../text.ts';
import { Critter } from './Critter.tsx';
import { Name } from './Name.tsx';

export function DailyBoard({ boards, ownSeat }: { boards: Boards; ownSeat?: number }): ReactNode {
  const t = useText();
  const format = useFormat();
  const [span, setSpan] = useState<keyof Boards>('latest');
  const spans = (['latest', 'overall'] as const).map((value) => ({ value, label: t(`board.${value}`) }));
  return (
    <section className="flex flex-col gap-2">
      <h2 className="text-xl">{t('board')}</h2>
      <Choice label={t('board.span')} value={span} options={spans} onChange={setSpan} />
      {boards[span].length === 0 && <p className="text-soft">{t('board.empty')}</p>}
      <ol className="flex flex-col gap-1.5">
        {boards[span].map(({ seat, name, place, right, score }) => (
          <li
            key={seat}
            aria-current={seat === ownSeat || undefined}
            className="panel flex items-center gap-3 rounded-2xl px-3 py-1.5 aria-[current]:border-accent"
          >
            <span className="w-7 text-center font-display text-xl font-extrabold">{format.number(place)}</span>
            <Critter who={{ seat }} />
            <span className="min-w-0 grow font-bold">
              <Name name={name} />
            </span>
            <span className="text-right leading-tight font-bold whitespace-nowrap">
              {t('rightCount', { count: right })}
              <span className="block text-sm font-semibold text-soft">{t('points', { count: score })}</span>
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}

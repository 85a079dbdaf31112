import type { ReactNode } from 'react';
import { Trophy } from 'lucide-react';
import { Link, useSearch } from 'wouter';
import type { FinishedRun } from '#core/run-record.ts';
import { bestOf, boardsOf, type Board } from '#progress/boards.ts';
import { useFormat } from '../i18n/format.ts';
import { boardSearch } from '../play/board-path.ts';
import { runPath } from '../play/run-path.ts';
import { RunLabel } from '../play/RunLabel.tsx';
import { titleLanguage } from '../play/title-language.ts';
import { tileOf } from '../registry.ts';
import { useRuns } from '../storage/runs.ts';
import { LinkButton } from '../ui/Button.tsx';
import { Empty } from '../ui/Empty.tsx';
import { Paged } from '../ui/Paged.tsx';
import { Medal } from './Medal.tsx';
import { useText } from './text.ts';

const BOARDS_AT_A_TIME = 12;
const PLACES_SHOWN = 10;

function Standing({ run, place }: { run: FinishedRun; place: number }): ReactNode {
  const t = useText();
  const format = useFormat();
  const { items, score } = run.outcome;
  return (
    <Link to={`~${runPath(run)}`} className="flex min-h-12 items-center gap-3 rounded-xl px-1 hover:bg-surface">
      <Medal rank={place + 1} />
      <span className="grow text-sm leading-tight">
        {t('right', { right: items.filter(({ verdict }) => verdict === 'right').length, asked: items.length })}
        <span className="block text-xs text-soft">{format.dateTime(run.startedAt)}</span>
      </span>
      <span className="font-display text-2xl font-extrabold">
        <span className="sr-only">{t('score')} </span>
        {format.number(score)}
      </span>
    </Link>
  );
}

function BoardCard({ board }: { board: Board }): ReactNode {
  const best = bestOf(board);
  const tile = tileOf(best.game);
  return (
    <section className="panel min-w-0 p-3">
      <div className="mb-1 flex items-center gap-3 border-b border-line pb-3">
        <img src={tile?.art} alt={tile?.name} className="size-12 shrink-0 rounded-xl object-cover" />
        <h3 className="min-w-0 text-lg">
          <span lang={titleLanguage(best)}>{best.subject.title}</span>
          <span className="block font-sans text-sm font-semibold text-soft">
            <RunLabel run={best} />
          </span>
        </h3>
      </div>
      <ol>
        {board.runs.slice(0, PLACES_SHOWN).map((run, place) => (
          <li key={run.id}>
            <Standing run={run} place={place} />
          </li>
        ))}
      </ol>
    </section>
  );
}

/** The player's own runs, which need no server. The board that the address names comes first. */
export function DeviceBoards({ gameId }: { gameId?: string }): ReactNode {
  const t = useText();
  const search = new URLSearchParams(useSearch()).toString();
  const isNamed = (board: Board): number => Number(boardSearch(bestOf(board)) === search);
  const boards = boardsOf(useRuns().filter(({ game }) => !gameId || game === gameId)).toSorted(
    (a, b) => isNamed(b) - isNamed(a),
  );
  return (
    <section className="@container flex min-w-0 flex-col gap-3">
      <header>
        <h2 className="text-xl">{t('device')}</h2>
        <p className="text-sm text-soft">{t('practice')}</p>
      </header>
      {boards.length === 0 ? (
        <Empty icon={Trophy} text={t('empty')}>
          <LinkButton to={`~/${gameId ?? ''}`}>{t('play')}</LinkButton>
        </Empty>
      ) : (
        <Paged rows={boards} step={BOARDS_AT_A_TIME}>
          {(shown) => (
            <div className="grid items-start gap-3 @2xl:grid-cols-2">
              {shown.map((board) => (
                <BoardCard key={board.key} board={board} />
              ))}
            </div>
          )}
        </Paged>
      )}
    </section>
  );
}

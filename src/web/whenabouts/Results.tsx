import type { ReactNode } from 'react';
import { Crosshair, RotateCcw } from 'lucide-react';
import { deckIdOf } from '#decks/deck.ts';
import { EVENTS_IN_PUZZLE } from '#games/whenabouts/numbers.ts';
import { gradeOf } from '#games/whenabouts/score.ts';
import { shareText } from '#games/whenabouts/share.ts';
import type { Revealed, Whenabouts } from '#games/whenabouts/types.ts';
import { RichTextView } from '../decks/RichTextView.tsx';
import { useFormat } from '../i18n/format.ts';
import type { ResultsProps } from '../play/handle.ts';
import { ResultsFrame } from '../play/ResultsFrame.tsx';
import { useToday } from '../shell/today.ts';
import { placeOf, ReportButton, type QuestionPlace } from '../submit/ReportButton.tsx';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Chip } from '../ui/Chip.tsx';
import { useDateText } from './date-text.ts';
import { playDeck } from './DeckBriefing.tsx';
import { GradeMark } from './GradeMark.tsx';
import { Notes } from './Notes.tsx';
import { Picture } from './Picture.tsx';
import { ShareButton } from './ShareButton.tsx';
import { DailyFigures } from './Statistics.tsx';
import { useText } from './text.ts';

/** An event is reported under the puzzle that it was written for, whatever date it was played on. */
function placeOfCard({ record, content }: Omit<ResultsProps<Whenabouts>, 'view'>, index: number): QuestionPlace {
  if ('deck' in content) return placeOf(record.game, record.subject, record.outcome.items[index]?.id ?? '');
  const { playDate, events } = content.puzzle;
  const [subject = playDate, item = String(index + 1)] = events[index]?.from?.split('/') ?? [];
  return { bank: record.game, subject, item };
}

function Entry({ face, truth, placement, place }: Revealed & { place: QuestionPlace }): ReactNode {
  const t = useText();
  const format = useFormat();
  const dates = useDateText();
  return (
    <li className="panel flex gap-3 rounded-2xl p-3">
      <div className="flex w-16 shrink-0 flex-col items-center gap-1.5">
        <Picture face={face} className="size-16 rounded-xl" />
        {placement && (
          <p className="flex items-center gap-1 text-sm font-extrabold whitespace-nowrap">
            <GradeMark grade={placement.grade} className="size-5" /> {format.number(placement.points)}
          </p>
        )}
      </div>
      <div className="min-w-0 grow space-y-1 text-sm text-soft [--picture-height:8rem]">
        <p className="font-serif text-base leading-tight font-bold text-accent-ink">{dates.date(truth.date)}</p>
        <h3 className="font-serif text-lg font-bold text-ink">
          <RichTextView text={truth.title} lang={face.lang} />
        </h3>
        <p className="font-bold text-ink">
          {placement
            ? `${t('youSaid', { date: dates.guess(placement, face) })} · ${dates.miss(placement)}`
            : t('unplayed')}
        </p>
        <Notes truth={truth} />
        <div className="flex">
          <ReportButton place={place} />
        </div>
      </div>
    </li>
  );
}

export function Results({ record, content, view }: ResultsProps<Whenabouts>): ReactNode {
  const t = useText();
  const format = useFormat();
  const today = useToday();
  const { subject, options, outcome } = record;
  const grade = gradeOf(outcome.score / EVENTS_IN_PUZZLE);
  const isDaily = options.mode === 'daily';
  const missedToday = isDaily && subject.id !== today;
  const cards = view.revealed.map((revealed, index) => ({ ...revealed, number: index + 1 }));
  return (
    <ResultsFrame
      record={record}
      back="/"
      headline={t(`headline.${grade}`)}
      unit={t('points')}
      celebrate={grade === 'great' || grade === 'close'}
      emblem={
        <p className="my-2 flex gap-1.5">
          {cards.map(
            ({ number, placement }) =>
              placement && <GradeMark key={number} grade={placement.grade} className="size-11 animate-pop" />,
          )}
        </p>
      }
      badges={
        <>
          {deckIdOf(subject) === undefined && (
            <Chip>{`${t(`division.${options.mode}`)} · ${format.date(subject.id)}`}</Chip>
          )}
          {outcome.summary.perfect > 0 && (
            <Chip icon={Crosshair} tone="gold">
              {t('perfect', { count: outcome.summary.perfect })}
            </Chip>
          )}
        </>
      }
      figures={isDaily && <DailyFigures />}
      actions={
        <>
          <ShareButton text={shareText(subject, view, t('shareScore', { score: outcome.score }))} />
          {'deck' in content ? (
            <Button big look="outline" icon={RotateCcw} onClick={() => playDeck(content, { replace: true })}>
              {t('again')}
            </Button>
          ) : (
            <LinkButton big look="outline" to={missedToday ? '/daily' : '/calendar'}>
              {t(missedToday ? 'today' : 'division.free')}
            </LinkButton>
          )}
        </>
      }
    >
      <ol aria-label={t('review')} className="flex flex-col gap-2">
        {cards.map(({ number, ...revealed }) => (
          <Entry key={number} {...revealed} place={placeOfCard({ record, content }, number - 1)} />
        ))}
      </ol>
    </ResultsFrame>
  );
}

import { useState, type ReactNode } from 'react';
import { BookmarkPlus, GraduationCap } from 'lucide-react';
import type { OwnRound } from '#api/classes.ts';
import type { Result } from '#core/result.ts';
import { Answer, Explanation, Prompt } from '../class/parts/Question.tsx';
import { useClassRefusalText, useText as useClassText } from '../class/text.ts';
import { cue } from '../feedback/cues.ts';
import { Problem } from '../friends/parts.tsx';
import { useFormat } from '../i18n/format.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Figures } from '../ui/Figures.tsx';
import type { Kept, Wanted } from './keep-deck.ts';
import { OwnGains } from './OwnGains.tsx';
import { useText } from './text.ts';

function KeepDeck(wanted: Wanted): ReactNode {
  const t = useText();
  const refusalText = useClassRefusalText();
  const [isKeeping, setKeeping] = useState(false);
  const [kept, setKept] = useState<Result<Kept>>();
  async function keep(): Promise<void> {
    setKeeping(true);
    const answer = await import('./keep-deck.ts')
      .then(({ keepDeck }) => keepDeck(wanted))
      .catch(() => ({ ok: false, code: 'unreachable' }) as const);
    setKept(answer);
    setKeeping(false);
    if (answer.ok) cue('right');
  }
  if (kept?.ok)
    return (
      <>
        <output className="text-center text-sm text-soft">{t(`kept.${kept.value.where}`)}</output>
        <LinkButton icon={GraduationCap} to={`~/study/${kept.value.id}`}>
          {t('study')}
        </LinkButton>
      </>
    );
  return (
    <>
      <Button big icon={BookmarkPlus} disabled={isKeeping} onClick={keep}>
        {t(wanted.missedOnly ? 'keepMissed' : 'keep')}
      </Button>
      <Problem text={refusalText(kept)} />
    </>
  );
}

interface Props {
  roomId: string;
  token: string;
  own: OwnRound;
  /** The pupil's latest run, if this round is the current one. */
  runId?: string;
  isOneOfMany: boolean;
  offersDeck: boolean;
}

export function RoundReview({ roomId, token, own, runId, isOneOfMany, offersDeck }: Props): ReactNode {
  const t = useText();
  const inClass = useClassText();
  const format = useFormat();
  const { round, date, game, subject, attempts, right, answered, score, missed } = own;
  const deck = offersDeck ? own.deck : undefined;
  const isKeptBack = !own.counts;
  if (attempts === 0 && deck !== 'now') return null;
  const name = date ? format.date(date) : `${inClass('round', { round })} · ${subject.title}`;
  return (
    <section className="flex flex-col gap-3">
      <h2 className={isOneOfMany || attempts > 1 ? 'text-xl' : 'sr-only'}>{attempts > 1 ? t('best') : name}</h2>
      {attempts > 0 && (
        <Figures
          figures={[
            [inClass('right'), `${right}/${answered}`],
            [inClass('accuracy'), format.percent(right / Math.max(1, answered))],
            [inClass('score'), format.number(score)],
          ]}
        />
      )}
      {deck === 'now' && <KeepDeck roomId={roomId} token={token} round={round} missedOnly={false} />}
      {isKeptBack && missed.length > 0 && (
        // Another attempt may add to them.
        <KeepDeck key={attempts} roomId={roomId} token={token} round={round} missedOnly />
      )}
      {deck === 'later' && (
        <p className="text-center text-sm text-soft">
          {t(runId && own.counts === 'later' ? 'countsLater' : 'keepLater')}
        </p>
      )}
      {runId && <OwnGains runId={runId} />}
      {answered > 0 && (
        <h3 className="text-xl">{missed.length > 0 ? t('missed', { count: missed.length }) : t('noneMissed')}</h3>
      )}
      <ul className="flex flex-col gap-2 empty:hidden">
        {missed.map(({ question, given }) => (
          <li key={question.id} data-missed className="panel flex flex-col gap-1 rounded-2xl px-4 py-3">
            <Prompt question={question} />
            <Answer game={game} said={given} />
            <Answer isRight game={game} said={question.answer} />
            <Explanation question={question} />
          </li>
        ))}
      </ul>
    </section>
  );
}

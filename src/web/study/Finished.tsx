import { lazy, useEffect, useRef, type ReactNode } from 'react';
import { Flame, GraduationCap, PartyPopper, Sparkles } from 'lucide-react';
import { streakOf } from '#core/streak.ts';
import type { Deck } from '#decks/deck.ts';
import { daysPlayed } from '#progress/streak.ts';
import { forecastOf, leftCount } from '#study/queue.ts';
import { MORE_NEW_CARDS, type Scope } from '#study/sitting.ts';
import { cue } from '../feedback/cues.ts';
import { useFormat } from '../i18n/format.ts';
import { Confetti } from '../play/Confetti.tsx';
import { Boundary } from '../shell/Boundary.tsx';
import { useText as useShellText } from '../shell/text.ts';
import { useToday } from '../shell/today.ts';
import { useRuns } from '../storage/runs.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Chip } from '../ui/Chip.tsx';
import { CountUp } from '../ui/CountUp.tsx';
import { Figures } from '../ui/Figures.tsx';
import { useDaysStudied } from './days-studied.ts';
import { useStanding } from './records.ts';
import { useText } from './text.ts';
import type { Answered } from './use-sitting.ts';

const StudyGains = lazy(() => import('../progress/StudyGains.tsx'));

interface Props {
  deck: Deck;
  scope: Scope;
  answered: readonly Answered[];
  onNext(scope: Scope): void;
}

export function Finished({ deck, scope, answered, onNext }: Props): ReactNode {
  const t = useText();
  const shellText = useShellText();
  const format = useFormat();
  const heading = useRef<HTMLHeadingElement>(null);
  const { situation, queue } = useStanding(deck);
  const streak = streakOf([...daysPlayed(useRuns()), ...useDaysStudied()], useToday()).current;
  const left = leftCount(queue);
  const hasWorked = answered.length > 0;
  const remembered = answered.filter(({ rating }) => rating > 1).length / answered.length;
  useEffect(() => {
    heading.current?.focus();
    if (hasWorked) cue('win');
  }, [hasWorked]);
  return (
    <>
      {hasWorked && <Confetti />}
      <section className="panel flex min-h-0 grow animate-rise flex-col items-center justify-center-safe gap-3 overflow-y-auto px-4 py-3 text-center">
        <span className="grid size-24 shrink-0 animate-pop place-items-center rounded-full bg-linear-to-br from-accent to-accent-end text-on-accent short:size-16">
          <PartyPopper className="size-1/2" />
        </span>
        <h2 ref={heading} tabIndex={-1} className="text-3xl">
          {t(left > 0 ? `finished.${scope === 'missed' ? 'missed' : 'more'}` : 'doneToday')}
        </h2>
        {streak > 0 && (
          <Chip icon={Flame} tone="gold">
            {shellText('streak', { count: streak })}
          </Chip>
        )}
        {hasWorked && (
          <div className="flex w-full max-w-md flex-col gap-2">
            <Figures
              figures={[
                [
                  t('figure.cards'),
                  <CountUp key="cards" from={0} value={new Set(answered.map(({ item }) => item.id)).size} />,
                ],
                [t('figure.remembered'), format.percent(remembered)],
                [t('figure.tomorrow'), format.number(forecastOf(situation, 2)[1] ?? 0)],
              ]}
            />
            <Boundary quiet>
              <StudyGains answered={answered} />
            </Boundary>
          </div>
        )}
        {queue.heldBack > 0 && <p className="text-sm text-soft">{t('heldBack', { count: queue.heldBack })}</p>}
      </section>
      <div className="flex flex-wrap gap-2 *:grow *:basis-60">
        {left > 0 && (
          <Button big icon={GraduationCap} onClick={() => onNext('cards')}>
            {t('studyCards', { count: left })}
          </Button>
        )}
        {left === 0 && queue.newLater > 0 && (
          <Button big look="outline" icon={Sparkles} onClick={() => onNext('more')}>
            {t('learnMore', { count: Math.min(MORE_NEW_CARDS, queue.newLater) })}
          </Button>
        )}
        <LinkButton big replace look={left > 0 ? 'outline' : 'primary'} to={`/${deck.id}`}>
          {t('finish')}
        </LinkButton>
      </div>
    </>
  );
}

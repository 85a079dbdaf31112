import { createContext, lazy, use, useEffect, useEffectEvent, type ReactNode } from 'react';
import { Check, Download, GraduationCap, Minus, Swords, Timer, Trophy, X } from 'lucide-react';
import type { Verdict } from '#core/rules.ts';
import type { FinishedRun } from '#core/run-record.ts';
import { deckIdOf } from '#decks/deck.ts';
import { missesOf } from '#study/missed.ts';
import { TellHost } from '../embed/frame.ts';
import { announce } from '../feedback/announcer.ts';
import { cue } from '../feedback/cues.ts';
import { Rewards } from '../progress/Rewards.tsx';
import { Boundary } from '../shell/Boundary.tsx';
import { TrustLabel } from '../sync/Trust.tsx';
import { IconButton, IconLink, LinkButton } from '../ui/Button.tsx';
import { Chip } from '../ui/Chip.tsx';
import { CountUp } from '../ui/CountUp.tsx';
import { download } from '../ui/download.ts';
import { ActionBar, Page } from '../ui/Page.tsx';
import { boardSearch } from './board-path.ts';
import { Confetti } from './Confetti.tsx';
import { SignUpOffer } from './SignUpOffer.tsx';
import { useText } from './text.ts';
import { titleLanguage } from './title-language.ts';

const OnResults = lazy(() => import('../share/OnResults.tsx'));

const CHALLENGE_PAGES = { challenge: '~/challenges', link: '~/share', room: undefined };

/** False when results are opened again from history, where nothing is celebrated. */
export const JustFinished = createContext(false);

interface Props {
  /** The `record` of `ResultsProps`. */
  record: FinishedRun;
  back: string;
  headline: string;
  /** What the score counts, such as "points". */
  unit: string;
  celebrate: boolean;
  /** Above the score: a grade, stars, a picture. */
  emblem?: ReactNode;
  /** Chips, such as a new best. */
  badges?: ReactNode;
  /** Under the score: the breakdown. */
  figures?: ReactNode;
  /** Play again, next level. They stay within reach while the review scrolls. */
  actions: ReactNode;
  /** The review. */
  children: ReactNode;
}

function StudyMissed({ record }: { record: FinishedRun }): ReactNode {
  const t = useText();
  const deckId = deckIdOf(record.subject);
  const count = missesOf(record).length;
  if (deckId === undefined || count === 0) return null;
  return (
    <LinkButton look="outline" icon={GraduationCap} to={`~/study/${deckId}/missed`}>
      {t('studyMissed', { count })}
    </LinkButton>
  );
}

export function ResultsFrame({
  record,
  back,
  headline,
  unit,
  celebrate,
  emblem,
  badges,
  figures,
  actions,
  children,
}: Props): ReactNode {
  const t = useText();
  const justFinished = use(JustFinished);
  const { score, timeFactor, endedEarly } = record.outcome;
  const greet = useEffectEvent(() => {
    cue(celebrate ? 'win' : 'over');
    announce(`${headline} · ${score} ${unit}`);
  });
  useEffect(() => {
    if (justFinished) greet();
  }, [justFinished]);
  const tellHost = use(TellHost);
  useEffect(() => tellHost?.(record, justFinished), [tellHost, record, justFinished]);

  const save = (): void =>
    download(
      `${record.game}-${record.localDate}-${record.id.slice(0, 6)}.json`,
      new Blob([JSON.stringify(record)], { type: 'application/json' }),
    );
  const { origin } = record;
  const challenge = origin && CHALLENGE_PAGES[origin.kind] && `${CHALLENGE_PAGES[origin.kind]}/${origin.id}`;
  const headerActions = (
    <>
      <IconLink icon={Trophy} label={t('boards')} to={`~/boards/${record.game}?${boardSearch(record)}`} />
      <IconButton icon={Download} label={t('download')} onClick={save} />
    </>
  );
  return (
    <Page wide title={t('results')} back={challenge ?? back} actions={headerActions}>
      {justFinished && celebrate && <Confetti />}
      <div className="flex grow flex-col gap-3 md:grid md:grid-cols-[22rem_1fr] md:items-start md:gap-6">
        <div className="flex min-w-0 flex-col gap-3 max-md:contents">
          <section className="panel flex animate-rise flex-col items-center gap-1 px-4 py-5 text-center short:py-3">
            <p lang={titleLanguage(record)} className="max-w-full text-sm text-soft">
              {record.subject.title}
            </p>
            {emblem}
            <h2 className="text-2xl text-balance">{headline}</h2>
            <p data-score={score} className="font-display text-6xl leading-none font-extrabold text-accent-ink">
              <CountUp value={score} from={justFinished ? 0 : score} ms={1000} />
              <span className="block font-sans text-sm font-bold text-soft"> {unit}</span>
            </p>
            <div className="mt-2 flex flex-wrap justify-center gap-1.5 empty:hidden">
              {badges}
              {timeFactor !== 1 && <Chip icon={Timer}>{t('extraTime', { factor: timeFactor })}</Chip>}
              {endedEarly && <Chip>{t('endedEarly')}</Chip>}
            </div>
            <div className="mt-1 min-h-8">
              <Boundary quiet>
                <TrustLabel explained runId={record.id} />
              </Boundary>
            </div>
          </section>
          {/* Next after the score for a keyboard, though a phone shows it under the thumb. */}
          <ActionBar className="order-last roomy:order-none roomy:m-0 roomy:bg-none roomy:p-0">
            {challenge ? (
              <LinkButton big icon={Swords} to={challenge}>
                {t('toChallenge')}
              </LinkButton>
            ) : (
              actions
            )}
          </ActionBar>
          {/* A challenge's deck may be the friend's, which is not here to study. */}
          {!challenge && <StudyMissed record={record} />}
          {!tellHost && (
            // It has its height before it loads, so that nothing moves under a finger.
            <div className="flex min-h-15.5 flex-col gap-3">
              <Boundary quiet>
                <OnResults record={record} unit={unit}>
                  {!origin && (
                    <LinkButton look="quiet" icon={Swords} to={`~/challenges/new?run=${record.id}`}>
                      {t('challengeFriend')}
                    </LinkButton>
                  )}
                </OnResults>
              </Boundary>
            </div>
          )}
          <Boundary quiet>
            <Rewards record={record} />
          </Boundary>
          {figures}
          <SignUpOffer />
        </div>
        <div className="flex min-w-0 flex-col gap-3">{children}</div>
      </div>
    </Page>
  );
}

const MARKS = { right: [Check, 'bg-good'], wrong: [X, 'bg-bad'], skipped: [Minus, 'bg-edge'] } as const;

export function VerdictMark({ verdict }: { verdict: Verdict }): ReactNode {
  const t = useText();
  const [Icon, colour] = MARKS[verdict];
  return (
    <span className={`grid size-7 shrink-0 place-items-center rounded-full text-on-status ${colour}`}>
      <Icon size={18} strokeWidth={3.5} />
      <span className="sr-only">{t(`verdict.${verdict}`)}</span>
    </span>
  );
}

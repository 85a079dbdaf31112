import type { ReactNode } from 'react';
import { CalendarDays, ChartColumn, Flame } from 'lucide-react';
import { dailyRunOf, statusOf } from '#games/whenabouts/daily.ts';
import { fromDeck } from '#games/whenabouts/fit.ts';
import { statisticsOf } from '#games/whenabouts/statistics.ts';
import { DeckPicker } from '../decks/DeckPicker.tsx';
import { useFormat } from '../i18n/format.ts';
import { ContinueLink } from '../play/ContinueLink.tsx';
import { Boundary } from '../shell/Boundary.tsx';
import { useToday } from '../shell/today.ts';
import { IconLink, LinkButton } from '../ui/Button.tsx';
import { Chip } from '../ui/Chip.tsx';
import { Page } from '../ui/Page.tsx';
import { Picture } from './Picture.tsx';
import { usePuzzle } from './puzzles.ts';
import { RandomPuzzle } from './RandomPuzzle.tsx';
import { useOwnRuns } from './runs.ts';
import { useText } from './text.ts';

const FAN_DEGREES = 6;

function Today(): ReactNode {
  const t = useText();
  const format = useFormat();
  const today = useToday();
  const runs = useOwnRuns();
  const { tag, events } = usePuzzle(today);
  const run = dailyRunOf(runs, today);
  const status = statusOf(run);
  const { streak } = statisticsOf(runs, today);
  return (
    <section className="panel flex animate-rise flex-col gap-3 p-4 text-center md:gap-5 md:p-8">
      <p className="flex flex-wrap justify-between gap-x-3 border-y-4 border-double border-edge py-1 font-serif text-sm text-soft md:text-base">
        <span>{t('today')}</span> <span>{format.date(today, { dateStyle: 'long' })}</span>
      </p>
      <h2 lang="en" className="font-serif text-4xl leading-none font-bold text-balance md:text-5xl">
        {tag}
      </h2>
      <div aria-hidden className="flex justify-center pt-2 pb-3">
        {events.map(({ title, image_url: imageUrl, imageTone }, index) => {
          const offCentre = index - (events.length - 1) / 2;
          const transform = `translateY(${offCentre * offCentre * 3}px) rotate(${offCentre * FAN_DEGREES}deg)`;
          return (
            <div key={title} className="-mx-0.5 w-1/5 max-w-24" style={{ transform }}>
              <Picture
                face={{ imageUrl, imageTone }}
                className="aspect-[3/4] rounded-xl border-2 border-(--paper) shadow-lg"
              />
            </div>
          );
        })}
      </div>
      <p className="text-soft">{status === 'done' ? t('comeBack', { score: run?.outcome?.score ?? 0 }) : t('pitch')}</p>
      {streak.current > 0 && (
        <p>
          <Chip icon={Flame} tone="gold">
            {t('streak', { count: streak.current })}
          </Chip>
        </p>
      )}
      <LinkButton big look={status === 'done' ? 'outline' : 'primary'} to="/daily">
        {t(`open.${status}`)}
      </LinkButton>
    </section>
  );
}

export function FrontPage(): ReactNode {
  const t = useText();
  const [latest] = useOwnRuns();
  return (
    <Page
      lang="en"
      wide
      title="Whenabouts"
      back="~/"
      actions={<IconLink icon={ChartColumn} label={t('statistics')} to="/statistics" />}
    >
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2 lg:gap-8">
        <Today />
        <div className="flex flex-col gap-3">
          {latest?.options.mode === 'free' && <ContinueLink gameId={latest.game} />}
          <h2 className="font-serif text-xl font-bold">{t('division.free')}</h2>
          <div className="grid grid-cols-2 gap-2 md:gap-3">
            <RandomPuzzle />
            <LinkButton look="outline" icon={CalendarDays} to="/calendar">
              {t('calendar')}
            </LinkButton>
          </div>
          <h2 className="mt-2 font-serif text-xl font-bold">{t('onDeck')}</h2>
          <Boundary quiet>
            <DeckPicker fromDeck={fromDeck} linkTo={(deckId) => `/deck/${deckId}`} />
          </Boundary>
        </div>
      </div>
    </Page>
  );
}

import { useState, type ReactNode } from 'react';
import { Play } from 'lucide-react';
import { Link } from 'wouter';
import { itemAt } from '#core/lists.ts';
import { fromDeck } from '#games/this-or-that/fit.ts';
import { lastPlayed, nextToPlay } from '#games/this-or-that/progress.ts';
import { rules } from '#games/this-or-that/rules.ts';
import type { ThisOrThat, TopicEntry } from '#games/this-or-that/types.ts';
import { DeckPicker } from '../decks/DeckPicker.tsx';
import { useLanguage } from '../i18n/text.ts';
import { ContinueLink } from '../play/ContinueLink.tsx';
import { useRunsOf } from '../storage/runs.ts';
import { Button } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';
import { HowToSwipe, PracticeNotice } from './Guide.tsx';
import { JobSheet } from './JobSheet.tsx';
import { play, useLevel, useProgress, useTopics } from './runs.ts';
import { useText } from './text.ts';
import { TopicBanner } from './TopicBanner.tsx';

/** The briefing of the level to play next, so that a run is one tap away. */
function NextJob({ topic }: { topic: TopicEntry }): ReactNode {
  const t = useText();
  const language = useLanguage();
  const number = nextToPlay(useProgress(topic));
  const level = useLevel({ topic: topic.id, number });
  return (
    <JobSheet label={`${t('nextJob')} · ${topic.title[language]}`} content={level}>
      <Button big icon={Play} className="mt-1" onClick={() => play(level)}>
        {t('playLevel', { number })}
      </Button>
    </JobSheet>
  );
}

export function Topics(): ReactNode {
  const t = useText();
  const language = useLanguage();
  const topics = useTopics();
  const runs = useRunsOf<ThisOrThat>(rules.id);
  const [last] = useState(() => lastPlayed(runs));
  return (
    <Page wide title="This or That" lang="en" back="~/">
      <ContinueLink gameId={rules.id} />
      <div className="grid gap-4 md:grid-cols-2 md:gap-6">
        <NextJob topic={topics.find(({ id }) => id === last?.topic) ?? itemAt(topics, 0)} />
        <ul aria-label={t('topics')} className="grid gap-4">
          {topics.map((topic) => (
            <li key={topic.id}>
              <Link to={`/${topic.id}`} className="pressable block h-full rounded-3xl">
                <TopicBanner topic={topic}>
                  <h2 className="text-xl leading-none">{topic.title[language]}</h2>
                  <p className="text-sm leading-tight">{topic.blurb[language]}</p>
                </TopicBanner>
              </Link>
            </li>
          ))}
        </ul>
      </div>
      <HowToSwipe />
      <PracticeNotice />
      <h2 className="text-xl">{t('onDeck')}</h2>
      <DeckPicker fromDeck={fromDeck} linkTo={(id) => `/deck/${id}`} />
    </Page>
  );
}

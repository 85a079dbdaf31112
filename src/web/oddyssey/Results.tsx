import type { ReactNode } from 'react';
import { Bot, Crown, Flame, LayoutGrid, RotateCcw, Trophy } from 'lucide-react';
import type { Subject } from '#core/rules.ts';
import { plainText } from '#decks/rich-text.ts';
import { hasModelQuestions, withModelQuestions } from '#games/oddyssey/model-sets.ts';
import { rules } from '#games/oddyssey/rules.ts';
import type { Oddyssey, Played, ThemeContent, View } from '#games/oddyssey/types.ts';
import { beatsEarlier, isRanked } from '#progress/boards.ts';
import { useFormat } from '../i18n/format.ts';
import type { ResultsProps } from '../play/handle.ts';
import { ResultsFrame, VerdictMark } from '../play/ResultsFrame.tsx';
import { fetchContent } from '../shell/content.ts';
import { placeOf, ReportButton } from '../submit/ReportButton.tsx';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Chip } from '../ui/Chip.tsx';
import { Figures } from '../ui/Figures.tsx';
import { AID_ICONS, neon } from './look.ts';
import { leaveOut, useUnseenQuestions } from './model-questions.ts';
import { ModelMark } from './ModelQuestions.tsx';
import { lessonOf, OptionText } from './OptionText.tsx';
import { play, themePath, useRivals } from './runs.ts';
import { useText } from './text.ts';

const GOOD_STREAK = 5;

function ReviewRow({
  played,
  languages,
  subject,
}: {
  played: Played;
  languages: View['languages'];
  subject: Subject;
}): ReactNode {
  const t = useText();
  const { question, verdict, pick, aids, points, streak, number } = played;
  return (
    <li className="panel flex flex-col gap-2 rounded-2xl p-3 [--picture-height:4rem]">
      <div className="flex items-center gap-2">
        <VerdictMark verdict={verdict} />
        <h3 lang={question.prompt && languages.text} className="min-w-0 grow font-sans text-base">
          {number}. {question.prompt ?? t('deckPrompt')}
        </h3>
        {points > 0 && <span className="font-display text-xl font-extrabold text-good">+{points}</span>}
      </div>
      <ul className="grid grid-cols-2 gap-1.5 text-sm leading-tight">
        {question.options.map((option, index) => {
          const notes = [index === question.odd && t('oddOne'), index === pick && t('yourPick')].filter(Boolean);
          const edge = index === question.odd ? 'border-good' : 'border-bad';
          return (
            // oxlint-disable-next-line react/no-array-index-key -- options never move
            <li
              key={index}
              className={`flex flex-col justify-center rounded-xl border-2 px-2 py-1 ${notes.length > 0 ? edge : 'border-line text-soft'}`}
            >
              <OptionText option={option} languages={languages} />
              {notes.length > 0 && (
                <span className={`text-xs font-extrabold ${index === question.odd ? 'text-good' : 'text-bad'}`}>
                  {notes.join(' · ')}
                </span>
              )}
            </li>
          );
        })}
      </ul>
      <p className="text-sm text-soft">
        <OptionText option={lessonOf(played)} languages={languages} />
      </p>
      <div className="flex flex-wrap items-center gap-1.5">
        <Chip icon={Flame}>{t('streakOf', { streak })}</Chip>
        {[...new Set(aids)].map((aid) => (
          <Chip key={aid} icon={AID_ICONS[aid]}>
            {t(`aid.${aid}`)}
          </Chip>
        ))}
        {question.byModel && <ModelMark />}
        <ReportButton
          place={placeOf(question.byModel ? 'model' : rules.id, subject, question.id)}
          shown={question.options
            .map(({ text, pairedWith }) => [text, pairedWith ?? []].map(plainText).filter(Boolean).join(' = '))
            .join(' · ')}
          onReported={question.byModel && (() => leaveOut(question.id))}
        />
      </div>
    </li>
  );
}

export function Results({ record, content, view }: ResultsProps<Oddyssey>): ReactNode {
  const t = useText();
  const format = useFormat();
  const {
    outcome,
    options: { mode },
  } = record;
  const { right, longestStreak, bestCombo } = outcome.summary;
  const rivals = useRivals(mode, outcome.timeFactor);
  const isPersonalBest = beatsEarlier(record, rivals);
  const isThemeBest = beatsEarlier(
    record,
    rivals.filter(({ subject }) => subject.id === record.subject.id),
  );
  const modelTheme = hasModelQuestions(content) ? content : undefined;
  const { unseen } = useUnseenQuestions(modelTheme);
  async function playAgain(): Promise<void> {
    if ('deck' in content) return play(content, record.options, true);
    // Not the run's snapshot, since a question may have been corrected.
    const theme = await fetchContent<ThemeContent>(themePath(content.subject.id, content.language)).catch(
      () => content,
    );
    play(modelTheme ? withModelQuestions(theme, unseen) : theme, record.options, true);
  }
  let headline = t(right * 2 > outcome.items.length ? 'headline.good' : 'headline.again');
  if (longestStreak >= GOOD_STREAK) headline = t('headline.hot');
  return (
    <ResultsFrame
      record={record}
      back="/"
      headline={headline}
      unit={t('points', { count: outcome.score })}
      celebrate={longestStreak >= GOOD_STREAK || (isThemeBest && right * 2 > outcome.items.length)}
      badges={
        <>
          <Chip>{t(`division.${mode}`)}</Chip>
          {!isRanked(record) && <Chip>{t('division.unranked')}</Chip>}
          {modelTheme && <Chip icon={Bot}>{t('model.run')}</Chip>}
          {isPersonalBest && (
            <Chip icon={Crown} tone="gold">
              {t('personalBest')}
            </Chip>
          )}
          {isThemeBest && (
            <Chip icon={Trophy} tone="gold">
              {t('deck' in content ? 'deckBest' : 'themeBest')}
            </Chip>
          )}
        </>
      }
      figures={
        <Figures
          figures={[
            [t('right'), `${format.number(right)}/${format.number(outcome.items.length)}`],
            [t('longestStreak'), format.number(longestStreak)],
            [t('bestCombo'), `×${bestCombo}`],
          ]}
        />
      }
      actions={
        <>
          <Button big icon={RotateCcw} onClick={() => void playAgain()}>
            {t('again')}
          </Button>
          <LinkButton look="outline" icon={LayoutGrid} to="/">
            {t('themes')}
          </LinkButton>
        </>
      }
    >
      <h2 className="text-xl">{t('review')}</h2>
      <ol style={neon(view.accent)} className="neon flex flex-col gap-2">
        {view.review?.map((played) => (
          <ReviewRow key={played.number} played={played} languages={view.languages} subject={record.subject} />
        ))}
      </ol>
    </ResultsFrame>
  );
}

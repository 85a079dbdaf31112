import { useMemo, useState, type ReactNode } from 'react';
import { subjectOfDeck } from '#decks/deck.ts';
import type { Subject } from '#core/rules.ts';
import { fromDeck } from '#games/oddyssey/fit.ts';
import { withModelQuestions } from '#games/oddyssey/model-sets.ts';
import { MODE_NUMBERS } from '#games/oddyssey/numbers.ts';
import { rules } from '#games/oddyssey/rules.ts';
import type { Content, PowerCard, ThemeContent, ThemeEntry } from '#games/oddyssey/types.ts';
import { FitNote } from '../decks/FitNote.tsx';
import { useDeckToPlay } from '../decks/library.ts';
import { useLanguage } from '../i18n/text.ts';
import { Briefing } from '../play/Briefing.tsx';
import { useProgress } from '../progress/use-progress.ts';
import { Boundary } from '../shell/Boundary.tsx';
import { useContent } from '../shell/content.ts';
import { NotFound } from '../shell/NotFound.tsx';
import { GameIcon } from '../ui/GameIcon.tsx';
import { neon } from './look.ts';
import { ModeChoice, useMode } from './ModeChoice.tsx';
import { useModelQuestions, useUnseenQuestions } from './model-questions.ts';
import { ModelChoice } from './ModelQuestions.tsx';
import { PowerCardGuide } from './PowerCardGuide.tsx';
import { isThemeOpen, play, themePath, useThemes } from './runs.ts';
import { useText } from './text.ts';
import { ExtraCardChoice, LockedTheme } from './Unlocks.tsx';

function ModeBriefing({
  subject,
  content,
  accent,
  choices,
  children,
}: {
  subject: Subject;
  content?: Content;
  accent?: string;
  choices?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const mode = useMode();
  const [extraCard, setExtraCard] = useState<PowerCard>();
  return (
    <Briefing
      title={subject.title}
      back="/"
      gameId={rules.id}
      subjectId={subject.id}
      onStart={content && (() => play(content, { mode, extraCard: mode === 'casual' ? extraCard : undefined }))}
    >
      <div style={neon(accent)} className="neon neon-edge flex items-center gap-4 rounded-3xl p-4">
        {children}
      </div>
      <ModeChoice />
      {mode === 'casual' && (
        <Boundary quiet>
          <ExtraCardChoice value={extraCard} onChange={setExtraCard} />
        </Boundary>
      )}
      {choices}
      {MODE_NUMBERS[mode].powerCards && <PowerCardGuide />}
    </Briefing>
  );
}

function KnownTheme({ theme }: { theme: ThemeEntry }): ReactNode {
  const t = useText();
  const content = useContent<ThemeContent>(themePath(theme.id, useLanguage()));
  const usesModel = useModelQuestions(({ offered, chosen }) => offered && chosen);
  const { unseen, writing } = useUnseenQuestions(usesModel ? content : undefined);
  return (
    <ModeBriefing
      subject={content.subject}
      content={withModelQuestions(content, unseen)}
      accent={theme.accent}
      choices={<ModelChoice ready={unseen.length} writing={writing} />}
    >
      <GameIcon body={theme.icon} className="size-16 text-(--neon-ink)" />
      <p className="leading-snug">{t('howTo')}</p>
    </ModeBriefing>
  );
}

export function ThemeBriefing({ themeId }: { themeId: string }): ReactNode {
  const theme = useThemes().find(({ id }) => id === themeId);
  const { level } = useProgress();
  if (!theme) return <NotFound />;
  return isThemeOpen(theme, level) ? <KnownTheme theme={theme} /> : <LockedTheme theme={theme} />;
}

export function DeckBriefing({ deckId }: { deckId: string }): ReactNode {
  const t = useText();
  const deck = useDeckToPlay(deckId, rules.id);
  const fit = useMemo(() => deck && fromDeck(deck), [deck]);
  if (!deck || !fit) return <NotFound />;
  return (
    <ModeBriefing subject={subjectOfDeck(deck)} content={fit.content}>
      <div className="flex flex-col gap-1">
        <p className="leading-snug">{t('howToDeck')}</p>
        <FitNote fit={fit} />
      </div>
    </ModeBriefing>
  );
}

import { useState, type ReactNode } from 'react';
import { Lock, MessageCirclePlus, Play, Trophy } from 'lucide-react';
import { Link } from 'wouter';
import { itemAt } from '#core/lists.ts';
import { fromDeck } from '#games/oddyssey/fit.ts';
import { rules } from '#games/oddyssey/rules.ts';
import type { Oddyssey, ThemeContent, ThemeEntry } from '#games/oddyssey/types.ts';
import { SECOND_THEMES_LEVEL } from '#progress/levels.ts';
import { DeckPicker } from '../decks/DeckPicker.tsx';
import { BannerSlot } from '../events/BannerSlot.tsx';
import { useFormat } from '../i18n/format.ts';
import { useLanguage } from '../i18n/text.ts';
import { HAS_SERVER } from '../online/server-address.ts';
import { ContinueLink } from '../play/ContinueLink.tsx';
import { useProgress } from '../progress/use-progress.ts';
import { useContent } from '../shell/content.ts';
import { useRunsOf } from '../storage/runs.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { GameIcon } from '../ui/GameIcon.tsx';
import { Page } from '../ui/Page.tsx';
import { neon } from './look.ts';
import { ModeChoice, useMode } from './ModeChoice.tsx';
import { PowerCardGuide } from './PowerCardGuide.tsx';
import { isThemeOpen, play, themePath, useThemes } from './runs.ts';
import { useText } from './text.ts';

const FIRST_THEME = 'science-discovery';

function ThemeTile({ theme, best, isOpen }: { theme: ThemeEntry; best: number; isOpen: boolean }): ReactNode {
  const t = useText();
  const format = useFormat();
  const language = useLanguage();
  return (
    <Link
      to={`/${theme.id}`}
      style={neon(theme.accent)}
      className={`neon-tile pressable flex h-full min-h-28 flex-col items-center justify-center gap-1.5 rounded-2xl px-1.5 py-2.5 text-center md:min-h-32 ${isOpen ? 'neon-edge' : 'border-2 border-dashed border-edge'}`}
    >
      <GameIcon body={theme.icon} className={`size-10 text-(--neon-ink) md:size-12 ${isOpen ? '' : 'opacity-50'}`} />
      <span className="text-sm leading-tight font-extrabold md:text-base">{theme.name[language]}</span>
      {!isOpen && (
        <span className="flex items-center gap-1 text-xs font-bold text-soft">
          <Lock size={12} /> {t('fromLevel', { level: SECOND_THEMES_LEVEL })}
        </span>
      )}
      {isOpen && best > 0 && (
        <span className="flex items-center gap-1 text-xs font-bold text-soft">
          <Trophy size={12} /> <span className="sr-only">{t('best')}</span> {format.number(best)}
        </span>
      )}
    </Link>
  );
}

function QuickPlay({ theme }: { theme: ThemeEntry }): ReactNode {
  const t = useText();
  const content = useContent<ThemeContent>(themePath(theme.id, useLanguage()));
  const mode = useMode();
  return (
    <section style={neon(theme.accent)} className="neon neon-edge flex flex-wrap items-center gap-3 rounded-3xl p-4">
      <GameIcon body={theme.icon} className="size-14 text-(--neon-ink)" />
      <div className="min-w-0 flex-1 basis-48">
        <h2 className="text-xl">{t('pitch')}</h2>
        <p className="text-sm text-soft">{t('pitchDetail')}</p>
      </div>
      <Button big icon={Play} className="grow sm:grow-0" onClick={() => play(content, { mode })}>
        {t('quickPlay', { theme: content.subject.title })}
      </Button>
    </section>
  );
}

export function Start(): ReactNode {
  const t = useText();
  const themes = useThemes();
  const runs = useRunsOf<Oddyssey>(rules.id);
  const { level } = useProgress();
  const mode = useMode();
  const open = themes.filter((theme) => isThemeOpen(theme, level));
  const [suggestedId] = useState(
    () => runs.find(({ subject }) => open.some(({ id }) => id === subject.id))?.subject.id ?? FIRST_THEME,
  );
  const bestOn = (id: string): number =>
    Math.max(
      0,
      ...runs
        .filter(({ subject, options }) => subject.id === id && options.mode === mode)
        .map(({ outcome }) => outcome?.score ?? 0),
    );
  return (
    <Page
      lang="en"
      wide
      title="Oddyssey"
      back="~/"
      actions={<BannerSlot game={rules.id} className="max-w-[calc(100%-11.75rem)] shrink-0 sm:px-4" />}
    >
      <ContinueLink gameId={rules.id} />
      <QuickPlay theme={open.find(({ id }) => id === suggestedId) ?? open[0] ?? itemAt(themes, 0)} />
      <ModeChoice />
      <h2 className="text-xl">{t('themes')}</h2>
      <ul className="grid grid-cols-3 gap-2.5 sm:grid-cols-5 md:gap-4">
        {themes.map((theme) => (
          <li key={theme.id}>
            <ThemeTile theme={theme} best={bestOn(theme.id)} isOpen={open.includes(theme)} />
          </li>
        ))}
      </ul>
      {HAS_SERVER && (
        <LinkButton look="outline" icon={MessageCirclePlus} to="~/submit" className="sm:self-center">
          {t('submit')}
        </LinkButton>
      )}
      <PowerCardGuide />
      <h2 className="text-xl">{t('onDeck')}</h2>
      <DeckPicker fromDeck={fromDeck} linkTo={(id) => `/deck/${id}`} />
    </Page>
  );
}

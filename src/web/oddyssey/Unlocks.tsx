import type { ReactNode } from 'react';
import { Lock } from 'lucide-react';
import { POWER_CARDS, type PowerCard, type ThemeEntry } from '#games/oddyssey/types.ts';
import { EXTRA_CARD_LEVEL, SECOND_THEMES_LEVEL } from '#progress/levels.ts';
import { useLanguage } from '../i18n/text.ts';
import LevelLink from '../progress/LevelLink.tsx';
import { useProgress } from '../progress/use-progress.ts';
import { LinkButton } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { Empty } from '../ui/Empty.tsx';
import { Page } from '../ui/Page.tsx';
import { useText } from './text.ts';

export function LockedTheme({ theme }: { theme: ThemeEntry }): ReactNode {
  const t = useText();
  return (
    <Page title={theme.name[useLanguage()] ?? theme.id} back="/">
      <div className="panel px-4 py-2">
        <LevelLink />
      </div>
      <Empty icon={Lock} text={t('lockedTheme', { level: SECOND_THEMES_LEVEL })}>
        <LinkButton to="/">{t('otherTheme')}</LinkButton>
      </Empty>
    </Page>
  );
}

interface Props {
  value: PowerCard | undefined;
  onChange(card: PowerCard | undefined): void;
}

export function ExtraCardChoice({ value, onChange }: Props): ReactNode {
  const t = useText();
  if (useProgress().level < EXTRA_CARD_LEVEL)
    return (
      <p className="flex items-center gap-2 text-sm text-soft">
        <Lock size={16} className="shrink-0" /> {t('extraCard.locked', { level: EXTRA_CARD_LEVEL })}
      </p>
    );
  const cards = POWER_CARDS.map((card) => ({ value: card, label: t(`aid.${card}.short`) }));
  return (
    <Choice
      label={t('extraCard')}
      value={value}
      onChange={onChange}
      options={[{ value: undefined, label: t('extraCard.none') }, ...cards]}
      hint={t('extraCard.hint')}
    />
  );
}

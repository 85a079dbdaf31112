import { use, useEffect, useState } from 'react';
import type { Outcome } from '#core/rules.ts';
import type { FinishedRun, RunFile } from '#core/run-record.ts';
import { useFormat } from '../../i18n/format.ts';
import { useLanguage, useNamespace } from '../../i18n/text.ts';
import { useText as usePlayText } from '../../play/text.ts';
import { tileOf } from '../../registry.ts';
import { useRunsOf } from '../../storage/runs.ts';
import { sharingOf } from '../game-sharing.ts';
import { useText } from '../text.ts';
import { paintCard, type Card } from './paint.ts';

const MARKS = {
  right: { colour: '#5ee08f', share: 1 },
  wrong: { colour: '#ff8a80', share: 0.3 },
  skipped: { colour: '#ffffff', share: 0 },
};

function longestStreak(items: Outcome['items']): number {
  let [streak, longest] = [0, 0];
  for (const { verdict } of items) {
    streak = verdict === 'right' ? streak + 1 : 0;
    longest = Math.max(longest, streak);
  }
  return longest;
}

export function useCard(run: RunFile & FinishedRun, unit: string, link: string | undefined): Card {
  const t = useText();
  const playText = usePlayText();
  const inGame = useNamespace(run.game);
  const format = useFormat();
  const language = useLanguage();
  const look = use(sharingOf(run.game)).card(run, useRunsOf(run.game), inGame);
  const tile = tileOf(run.game);
  const { score, items, division, timeFactor, endedEarly } = run.outcome;
  const details = [
    ...division.map((token) => inGame(`division.${token}`)),
    timeFactor !== 1 && playText('extraTime', { factor: timeFactor }),
    endedEarly && playText('endedEarly'),
    format.date(look.date ?? run.localDate),
  ];
  return {
    colours: look.colours,
    isSerif: look.isSerif,
    art: tile?.art ?? '',
    gameName: tile?.name ?? '',
    title: run.subject.title,
    details: details.filter(Boolean).join(' · '),
    score: format.number(score),
    unit,
    marks: look.marks ?? items.map(({ verdict }) => MARKS[verdict]),
    figures: [look.streak ?? [t('card.streak'), longestStreak(items)], ...look.figures],
    motto: link ? t('card.dare') : (tile?.tagline[language] ?? ''),
    link,
  };
}

interface Picture {
  blob: Blob;
  url: string;
}

/** The card as a picture. While it is painted anew the last one stays, and is marked as stale. */
export function usePicture(card: Card): { picture?: Picture; isStale: boolean; hasFailed: boolean } {
  const wanted = JSON.stringify(card);
  const [{ of, picture }, setPainted] = useState<{ of?: string; picture?: Picture }>({});
  useEffect(() => {
    let isWanted = true;
    paintCard(JSON.parse(wanted) as Card).then(
      (blob) => isWanted && setPainted({ of: wanted, picture: { blob, url: URL.createObjectURL(blob) } }),
      () => isWanted && setPainted({ of: wanted }),
    );
    return () => void (isWanted = false);
  }, [wanted]);
  useEffect(() => () => picture && URL.revokeObjectURL(picture.url), [picture]);
  return { picture, isStale: of !== wanted, hasFailed: of === wanted && !picture };
}

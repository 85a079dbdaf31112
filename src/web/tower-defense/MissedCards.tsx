import type { ReactNode } from 'react';
import { groupBy } from '#core/lists.ts';
import type { Outcome } from '#core/rules.ts';
import type { Deck } from '#decks/deck.ts';
import { RichTextView } from '../decks/RichTextView.tsx';
import { ReportButton } from '../submit/ReportButton.tsx';
import { Chip } from '../ui/Chip.tsx';
import { useText } from './text.ts';

/** The cards that were missed at least once, the most missed first. */
export function MissedCards({ deck, items }: { deck: Deck; items: Outcome['items'] }): ReactNode {
  const t = useText();
  const tries = groupBy(items, ({ id }) => id);
  const missed = deck.items
    .flatMap((item) => {
      const verdicts = tries.get(item.id) ?? [];
      const misses = verdicts.filter(({ verdict }) => verdict === 'wrong').length;
      return misses > 0 ? [{ item, misses, mended: verdicts.at(-1)?.verdict === 'right' }] : [];
    })
    .toSorted((a, b) => b.misses - a.misses);
  if (missed.length === 0) return <p className="panel p-4 text-center font-bold text-good">{t('noneMissed')}</p>;
  return (
    <section className="flex flex-col gap-2">
      <h2 className="text-xl">{t('missed', { count: missed.length })}</h2>
      <ul className="flex flex-col gap-2">
        {missed.map(({ item, misses, mended }) => (
          <li key={item.id} className="panel grid grid-cols-[1fr_auto] items-center gap-x-3 rounded-2xl px-4 py-2">
            <div className="grid min-w-0 grow">
              <RichTextView text={item.prompt} lang={deck.promptLanguage} />
              <p className="font-extrabold text-good">
                <RichTextView text={item.answer} lang={deck.answerLanguage} />
              </p>
              {item.explanation && (
                <p className="text-sm text-soft">
                  <RichTextView text={item.explanation} />
                </p>
              )}
            </div>
            <span className="shrink-0">
              <Chip tone={mended ? 'plain' : 'bad'}>{mended ? t('mended') : t('misses', { count: misses })}</Chip>
            </span>
            <div className="col-span-2 flex">
              <ReportButton place={{ bank: 'decks', subject: deck.id, item: item.id }} />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

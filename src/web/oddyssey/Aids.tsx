import type { ReactNode } from 'react';
import { SkipForward, type LucideIcon } from 'lucide-react';
import { MODE_NUMBERS } from '#games/oddyssey/numbers.ts';
import { POWER_CARDS, type Aid, type Oddyssey, type View } from '#games/oddyssey/types.ts';
import { PowerEffect } from '../progress/looks/PowerEffect.tsx';
import { useOutfit } from '../progress/outfit.ts';
import { KeyHint } from '../ui/KeyHint.tsx';
import { useKeys } from '../ui/keys.ts';
import { AID_ICONS, AID_KEYS } from './look.ts';
import { useText } from './text.ts';

interface CardProps {
  icon: LucideIcon;
  label: string;
  effect: string;
  hotkey: string;
  left?: number;
  available: boolean;
  inForce?: boolean;
  onUse(): void;
}

// Not `disabled`, which would drop the keyboard's focus as a card is spent.
function Card({ icon: Icon, label, effect, hotkey, left, available, inForce, onUse }: CardProps): ReactNode {
  const press = available ? onUse : () => {};
  useKeys({ [hotkey]: press });
  let look = available ? 'border-edge bg-raised' : 'border-dashed border-line opacity-45';
  if (inForce) look = 'animate-pulse-once border-(--neon) bg-(--neon) text-black';
  return (
    <button
      type="button"
      title={effect}
      aria-disabled={!available}
      aria-keyshortcuts={hotkey}
      onClick={press}
      className={`pressable relative flex h-18 min-w-0 flex-1 flex-col items-center justify-center gap-1 rounded-xl border-2 text-xs leading-none font-extrabold short:h-14 md:text-sm ${look}`}
    >
      <Icon size={22} />
      {label}
      {left !== undefined && (
        <span className="absolute -top-2 -right-1 grid size-5 place-items-center rounded-full bg-ink text-page">
          {' '}
          {left}
        </span>
      )}
      <KeyHint className="absolute top-1 left-1 uppercase max-md:hidden!">{hotkey}</KeyHint>
    </button>
  );
}

interface Props {
  view: View;
  pending: readonly Oddyssey['action'][];
  /** How often each has been used since the screen opened. */
  uses: Partial<Record<Aid, number>>;
  onAid(aid: Aid): void;
  onSkip(): void;
}

export function Aids({ view, pending, uses, onAid, onSkip }: Props): ReactNode {
  const t = useText();
  const effect = useOutfit((outfit) => outfit.effect);
  const { powerCards, hints } = MODE_NUMBERS[view.mode];
  const aids: Aid[] = [...(powerCards ? POWER_CARDS : []), ...(hints > 0 ? (['hint'] as const) : [])];
  const isAvailable = (aid: Aid): boolean =>
    (aid === 'hint' ? view.hintsLeft > 0 : view.cardsLeft.includes(aid)) &&
    (view.canRuleOut || (aid !== 'hint' && aid !== 'remove'));
  const extraOf = (aid: Aid): number | undefined => {
    const left = view.cardsLeft.filter((card) => card === aid).length;
    return left > 1 ? left : undefined;
  };
  const isPending = (name: string): boolean =>
    pending.some((action) => (action.type === 'aid' ? action.aid : action.type) === name);
  return (
    <div className="flex gap-1.5 md:gap-3">
      {aids.map((aid) => (
        <div key={aid} className="relative flex min-w-0 flex-1">
          <Card
            icon={AID_ICONS[aid]}
            label={t(`aid.${aid}.short`)}
            effect={t(`aid.${aid}.effect`)}
            hotkey={AID_KEYS[aid]}
            left={aid === 'hint' ? view.hintsLeft : extraOf(aid)}
            available={isAvailable(aid)}
            inForce={isPending(aid) || ((aid === 'double' || aid === 'keep') && view.aids.includes(aid))}
            onUse={() => onAid(aid)}
          />
          <PowerEffect effect={effect} uses={uses[aid] ?? 0} />
        </div>
      ))}
      <Card
        icon={SkipForward}
        label={t('skip')}
        effect={t('skip.effect')}
        hotkey="s"
        left={view.skipsLeft}
        available={view.skipsLeft !== 0}
        inForce={isPending('skip')}
        onUse={onSkip}
      />
    </div>
  );
}

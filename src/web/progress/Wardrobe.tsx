import { useEffect, useState, type ReactNode } from 'react';
import { Check, Lock, RotateCcw } from 'lucide-react';
import { useLocation } from 'wouter';
import { itemAt } from '#core/lists.ts';
import { COSMETIC_KINDS, COSMETICS, owns, type Cosmetic, type CosmeticKind } from '#progress/cosmetics.ts';
import type { Progress } from '#progress/progress.ts';
import { announce } from '../feedback/announcer.ts';
import { cue } from '../feedback/cues.ts';
import { isMotionReduced } from '../feedback/motion.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { Sample } from './looks/Sample.tsx';
import { equip, useOutfit } from './outfit.ts';
import { useNames, useText } from './text.ts';

/** The longest show, after which the stage rests on a picture of it. */
const SHOW_MS = { effect: 1100, victory: 4100 };

function useNeed(): (cosmetic: Cosmetic) => string {
  const t = useNames();
  return ({ openedBy }) => (typeof openedBy === 'number' ? t('level', { level: openedBy }) : t(`name.${openedBy}`));
}

function Stage({ cosmetic, isOwned }: { cosmetic: Cosmetic; isOwned: boolean }): ReactNode {
  const [t, names, needOf] = [useText(), useNames(), useNeed()];
  const { kind, id, openedBy } = cosmetic;
  const isWorn = useOutfit((outfit) => outfit[kind] === id);
  const isShow = (kind === 'effect' || kind === 'victory') && id !== 'plain';
  const canMove = isShow && !isMotionReduced();
  const [{ plays, moving }, setPlay] = useState({ plays: 0, moving: canMove });
  useEffect(() => {
    if (!isShow) return undefined;
    const timer = setTimeout(() => setPlay({ plays, moving: false }), SHOW_MS[kind]);
    return () => clearTimeout(timer);
  }, [isShow, kind, plays]);
  const wear = (): void => {
    equip(cosmetic);
    cue('power');
    announce(t('equipped'));
  };
  return (
    <section aria-label={t('preview')} className="panel relative flex flex-col gap-2 overflow-hidden pb-3">
      <Sample
        key={`${plays} ${moving}`}
        big
        moving={moving}
        cosmetic={cosmetic}
        className="h-44 border-b border-line bg-page md:h-72"
      />
      {canMove && (
        <span className="absolute top-2 right-2">
          <IconButton
            icon={RotateCcw}
            label={t('replay')}
            onClick={() => setPlay({ plays: plays + 1, moving: true })}
          />
        </span>
      )}
      <div className="flex min-h-11 items-center gap-3 px-4">
        <h2 className="min-w-0 grow text-xl">{names(`${kind}.${id}`)}</h2>
        {isOwned ? (
          <Button
            look={isWorn ? 'outline' : 'primary'}
            icon={isWorn ? Check : undefined}
            aria-disabled={isWorn}
            onClick={wear}
          >
            {t(isWorn ? 'equipped' : 'equip')}
          </Button>
        ) : (
          <p className="flex items-center gap-1.5 font-bold text-soft">
            <Lock size={18} className="shrink-0" aria-label={t('locked')} />
            {needOf(cosmetic)}
          </p>
        )}
      </div>
      <p className="min-h-9 px-4 text-sm leading-tight text-soft">
        {!isOwned && typeof openedBy === 'string' ? names(`goal.${openedBy}`) : t(`where.${kind}`)}{' '}
        {isShow && !canMove && t('stillOnly')}
      </p>
    </section>
  );
}

interface ShelfProps {
  isOwned: boolean;
  cosmetics: Cosmetic[];
  shown: Cosmetic;
  onShow(cosmetic: Cosmetic): void;
}

function Shelf({ isOwned, cosmetics, shown, onShow }: ShelfProps): ReactNode {
  const [t, names, needOf, outfit] = [useText(), useNames(), useNeed(), useOutfit()];
  if (cosmetics.length === 0) return null;
  return (
    <section className="flex flex-col gap-2">
      <h2 className="text-lg">{t(isOwned ? 'inventory' : 'catalogue')}</h2>
      <ul className="grid grid-cols-3 gap-2 lg:grid-cols-4">
        {cosmetics.map((cosmetic) => (
          <li key={cosmetic.id}>
            <button
              type="button"
              aria-pressed={cosmetic === shown}
              onClick={() => onShow(cosmetic)}
              className={`pressable flex size-full flex-col items-center gap-0.5 overflow-hidden rounded-2xl border-2 bg-surface pb-2 text-sm leading-tight font-bold ${cosmetic === shown ? 'border-accent ring-2 ring-accent' : 'border-line'}`}
            >
              <Sample cosmetic={cosmetic} className="h-20 w-full" />
              {names(`${cosmetic.kind}.${cosmetic.id}`)}{' '}
              {outfit[cosmetic.kind] === cosmetic.id && (
                <span className="flex items-center gap-1 text-xs text-good">
                  <Check size={14} strokeWidth={3} /> {t('equipped')}
                </span>
              )}
              {!isOwned && (
                <span className="px-1 text-xs text-soft">
                  <Lock size={12} className="mr-1 inline align-[-1px]" />
                  {needOf(cosmetic)}
                </span>
              )}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The catalogue and the inventory of one kind. Anything can be previewed, and has its address. */
export function Wardrobe({ progress, kind, id }: { progress: Progress; kind: CosmeticKind; id?: string }): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  const wornId = useOutfit((outfit) => outfit[kind]);
  const ofKind = COSMETICS.filter((cosmetic) => cosmetic.kind === kind);
  const shown = ofKind.find((cosmetic) => cosmetic.id === (id ?? wornId)) ?? itemAt(ofKind, 0);
  const go = (path: string): void => navigate(`/cosmetics/${path}`, { replace: true });
  return (
    <>
      <Choice
        label={t('kind')}
        value={kind}
        onChange={go}
        options={COSMETIC_KINDS.map((value) => ({ value, label: t(`kinds.${value}`) }))}
      />
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-[22rem_1fr] md:gap-6">
        <div className="sticky top-0 z-10 rounded-3xl bg-page short:static">
          <Stage key={kind + shown.id} cosmetic={shown} isOwned={owns(progress, shown)} />
        </div>
        <div className="flex flex-col gap-4 max-md:**:scroll-mt-80">
          {[true, false].map((isOwned) => (
            <Shelf
              key={`${kind} ${isOwned}`}
              isOwned={isOwned}
              cosmetics={ofKind.filter((cosmetic) => owns(progress, cosmetic) === isOwned)}
              shown={shown}
              onShow={(cosmetic) => go(`${kind}/${cosmetic.id}`)}
            />
          ))}
        </div>
      </div>
    </>
  );
}

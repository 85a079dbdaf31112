import type { ReactNode } from 'react';
import type { Face, Placement, Revealed } from '#games/whenabouts/types.ts';
import { RichTextView } from '../decks/RichTextView.tsx';
import { SKINNED } from '../progress/looks/skinned.ts';
import { CountUp } from '../ui/CountUp.tsx';
import { Later } from '../ui/Later.tsx';
import { GradeMark } from './GradeMark.tsx';
import { Notes } from './Notes.tsx';
import { Picture, ringColour } from './Picture.tsx';
import { useText } from './text.ts';

interface Props {
  face: Face;
  revealed: Revealed | undefined;
  reaction: string;
  /** Of the text, which describes the ruler. */
  textId: string;
  leaving: boolean;
  onHold(held: boolean): void;
}

function Verdict({ placement: { grade, points }, reaction }: { placement: Placement; reaction: string }): ReactNode {
  const t = useText();
  return (
    <div className="absolute inset-0 grid place-items-center bg-black/45 px-3">
      <div className="flex animate-pop items-center gap-3 rounded-2xl bg-[#1b1024] px-3 py-2 shadow-xl roomy:gap-4 roomy:p-5">
        <GradeMark grade={grade} named className="size-12 roomy:size-16" />
        <div>
          <p className="flex flex-wrap items-baseline gap-x-2 font-serif text-xl leading-tight font-bold roomy:text-3xl">
            {t(`grade.${grade}`)}
            <span style={{ color: `var(--grade-${grade})` }}>
              +<CountUp value={points} from={0} ms={700} />
            </span>
          </p>
          <p className="text-sm leading-tight roomy:text-base">{reaction}</p>
        </div>
      </div>
    </div>
  );
}

export function EventCard({ face, revealed, reaction, textId, leaving, onHold }: Props): ReactNode {
  const t = useText();
  const hasNotes = Boolean(revealed?.truth.notes.length);
  return (
    <article
      onTouchStart={() => onHold(true)}
      onTouchEnd={() => onHold(false)}
      onTouchCancel={() => onHold(false)}
      className={`flex min-h-0 grow flex-col overflow-clip rounded-3xl border-3 bg-raised shadow-xl shadow-black/20 sideways:row-span-3 roomy:flex-row ${SKINNED} ${leaving ? 'almanac-card-out' : 'almanac-card-in'}`}
      style={{ borderColor: ringColour(face) }}
    >
      <Picture face={face} className="min-h-19 shrink-0 grow roomy:w-5/12 roomy:grow-0">
        {revealed?.placement && <Verdict placement={revealed.placement} reaction={reaction} />}
      </Picture>
      <section
        id={textId}
        aria-label={t('event')}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a deck's long text scrolls, by keyboard too
        tabIndex={face.blurb ? undefined : 0}
        className="flex min-h-0 flex-col overflow-y-auto px-4 py-4 text-center -outline-offset-4 [--picture-height:22dvh] short:px-3 short:py-2.5 roomy:flex-1 roomy:px-8 roomy:text-left"
      >
        <Later>
          <div className="my-auto space-y-1.5 leading-snug text-soft short:space-y-1 short:text-sm roomy:space-y-3 roomy:text-xl">
            <h2 className="font-serif text-2xl leading-[1.15] font-bold text-ink short:text-lg roomy:text-4xl">
              <RichTextView text={revealed?.truth.title ?? face.title} lang={face.lang} />
            </h2>
            {face.blurb && !hasNotes && <p lang={face.lang}>{face.blurb}</p>}
            {revealed && <Notes truth={revealed.truth} onRead={() => onHold(true)} />}
          </div>
        </Later>
      </section>
    </article>
  );
}

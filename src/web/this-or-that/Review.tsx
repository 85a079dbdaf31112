import { useState, type ReactNode } from 'react';
import { BookOpen, ZoomIn } from 'lucide-react';
import type { Subject } from '#core/rules.ts';
import { rules } from '#games/this-or-that/rules.ts';
import type { LevelFace, ReviewedCard } from '#games/this-or-that/types.ts';
import { RichTextView } from '../decks/RichTextView.tsx';
import { VerdictMark } from '../play/ResultsFrame.tsx';
import { placeOf, ReportButton } from '../submit/ReportButton.tsx';
import { Chip } from '../ui/Chip.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { PictureView, zoomablePicture } from './CardFace.tsx';
import { signed } from './signed.ts';
import { useText } from './text.ts';
import { Zoom } from './Zoom.tsx';

function Thumbnail({ face }: { face: LevelFace }): ReactNode {
  const t = useText();
  const [zoomed, setZoomed] = useState(false);
  const thumbnail = (
    <PictureView picture={face.picture} className="aspect-4/3 w-28 shrink-0 self-start rounded-xl md:w-36" />
  );
  if (!zoomablePicture(face)) return thumbnail;
  return (
    <>
      <button
        type="button"
        onClick={() => setZoomed(true)}
        className="pressable relative shrink-0 self-start rounded-xl"
      >
        <span className="sr-only">{t('zoom')}</span>
        {thumbnail}
        <ZoomIn size={24} className="absolute -right-1 -bottom-1 rounded-lg bg-(--hazard) p-0.5 text-(--tar)" />
      </button>
      {zoomed && (
        <Dialog wide title={face.name} onClose={() => setZoomed(false)}>
          <div className="h-[65dvh]">
            <Zoom picture={face.picture} onClose={() => setZoomed(false)} />
          </div>
        </Dialog>
      )}
    </>
  );
}

function Row({
  subject,
  card: { id, face, keep, swipe, verdict, explanation, rule, rightAnswer },
}: {
  subject: Subject;
  card: ReviewedCard;
}): ReactNode {
  const t = useText();
  return (
    <li
      className={`panel flex flex-col gap-2 rounded-2xl p-3 [--picture-height:5rem] ${verdict === 'wrong' ? 'border-bad' : ''}`}
    >
      <div className="flex items-center gap-2">
        <VerdictMark verdict={verdict} />
        <h3 className="min-w-0 grow text-lg">
          {'name' in face ? (
            <span lang="en">{face.name}</span>
          ) : (
            <>
              <RichTextView text={face.prompt} lang={face.promptLanguage} /> ={' '}
              <RichTextView text={face.answer} lang={face.answerLanguage} />
            </>
          )}
        </h3>
        {swipe && swipe.points !== 0 && (
          <span className={`font-display text-xl font-extrabold ${swipe.right ? 'text-good' : 'text-bad'}`}>
            {signed(swipe.points)}
          </span>
        )}
      </div>
      <div className="flex gap-3">
        {'name' in face && <Thumbnail face={face} />}
        <div className="flex min-w-0 flex-col gap-1.5">
          {'name' in face && (
            <p lang="en" className="text-sm leading-snug text-soft">
              {face.description}
            </p>
          )}
          <p className="flex flex-wrap gap-1.5">
            <Chip tone={swipe && (swipe.right ? 'good' : 'bad')}>
              {t(swipe ? `chose.${swipe.choice}` : 'notReached')}
            </Chip>
            {verdict !== 'right' && <Chip tone="gold">{t(keep ? 'was.keep' : 'was.dump')}</Chip>}
          </p>
        </div>
      </div>
      {rightAnswer !== undefined && 'answer' in face && (
        <p>
          <span className="text-soft">{t('rightAnswer')} </span>
          <RichTextView text={rightAnswer} lang={face.answerLanguage} />
        </p>
      )}
      {explanation !== undefined && (
        <p className="leading-snug">
          <RichTextView text={explanation} lang={'name' in face ? 'en' : undefined} />
        </p>
      )}
      {rule && (
        <p lang="en" className="flex items-center gap-1.5 text-sm font-bold text-soft">
          <BookOpen size={16} className="shrink-0" /> {rule}
        </p>
      )}
      <ReportButton place={placeOf(rules.id, subject, id)} />
    </li>
  );
}

export function Review({ subject, cards }: { subject: Subject; cards: readonly ReviewedCard[] }): ReactNode {
  const t = useText();
  return (
    <>
      <h2 className="text-xl">{t('review')}</h2>
      <ol className="flex flex-col gap-2">
        {cards.map((card) => (
          <Row key={card.id} subject={subject} card={card} />
        ))}
      </ol>
    </>
  );
}

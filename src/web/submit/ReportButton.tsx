import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { Check, Flag } from 'lucide-react';
import type { QuestionFault } from '#api/question-notes.ts';
import type { Subject } from '#core/rules.ts';
import { deckIdOf } from '#decks/deck.ts';
import { Labelled } from '../decks/Labelled.tsx';
import { loadText, useLanguage } from '../i18n/text.ts';
import { queueCall } from '../online/outbox.ts';
import { HAS_SERVER } from '../online/server-address.ts';
import { fetchContent } from '../shell/content.ts';
import { randomId } from '../storage/ids.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { ReasonChoice } from '../ui/ReasonChoice.tsx';
import { lineOf, LONGEST_NOTE, useSending, type Delivery } from './sending.ts';
import { useText } from './text.ts';

const REASONS: readonly QuestionFault[] = ['wrong', 'unclear', 'wording', 'unfit', 'other'];
const LONGEST_SHOWN = 300;

// Now, with the game: by the results the network may be gone, and plain HTTP has no offline cache.
void loadText('submit');
void loadText('online');

/** Where an admin finds a question. */
export interface QuestionPlace {
  bank: string;
  subject: string;
  item: string;
}

/** The place of a question of a game's own content, or of a deck. */
export function placeOf(game: string, subject: Subject, item: string): QuestionPlace {
  const deckId = deckIdOf(subject);
  return { bank: deckId === undefined ? game : 'decks', subject: deckId ?? subject.id, item };
}

interface Props {
  place: QuestionPlace;
  /** What was on screen, for a question that is dealt in many forms. */
  shown?: string;
  onReported?(): void;
}

function ReportDialog({ place, shown, onClose }: Props & { onClose(delivery?: Delivery): void }): ReactNode {
  const t = useText();
  const language = useLanguage();
  const { send, isBusy, problem } = useSending();
  async function submit(form: FormData): Promise<void> {
    const body = {
      ...place,
      language,
      shown: shown && lineOf(shown.slice(0, LONGEST_SHOWN)),
      reason: form.get('reason') as QuestionFault,
      note: lineOf(form.get('note')),
    };
    const delivery = await send(queueCall('PUT /api/question-reports/:id', { params: { id: randomId() }, body }));
    if (delivery) onClose(delivery);
  }
  return (
    <Dialog title={t('report')} onClose={onClose}>
      <form
        className="flex flex-col gap-3 text-base"
        onSubmit={(event) => {
          event.preventDefault();
          if (!isBusy) void submit(new FormData(event.currentTarget));
        }}
      >
        <ReasonChoice reasons={REASONS} t={t} />
        <Labelled label={t('reportNote')}>
          <textarea name="note" rows={2} maxLength={LONGEST_NOTE} className="field resize-none" />
        </Labelled>
        <p role="alert" className="font-bold text-bad empty:hidden">
          {problem}
        </p>
        <Button type="submit" icon={Flag} aria-busy={isBusy}>
          {t('sendReport')}
        </Button>
        <Button look="plain" onClick={() => onClose()}>
          {t('cancel')}
        </Button>
      </form>
    </Dialog>
  );
}

function Reporter(props: Props): ReactNode {
  const t = useText();
  const [state, setState] = useState<Delivery | 'writing'>();
  const isReported = state === 'sent' || state === 'queued';
  return (
    <>
      {/* Not `disabled`, which would drop the focus. */}
      <Button
        look="plain"
        icon={isReported ? Check : Flag}
        aria-disabled={isReported}
        className="-my-1.5 -mr-2 ml-auto self-end text-sm!"
        onClick={isReported ? undefined : () => setState('writing')}
      >
        {t(isReported ? `reported.${state}` : 'report')}
      </Button>
      {state === 'writing' && (
        <ReportDialog
          {...props}
          onClose={(delivery) => {
            setState(delivery);
            if (delivery) props.onReported?.();
          }}
        />
      )}
    </>
  );
}

/** For a row of a review. It is missing on a player's own deck, which no admin can correct. */
export function ReportButton(props: Props): ReactNode {
  const { bank, subject } = props.place;
  const [isStarterDeck, setIsStarterDeck] = useState(false);
  useEffect(() => {
    if (bank !== 'decks') return;
    fetchContent<{ id: string }[]>('content/decks/index.json').then(
      (decks) => setIsStarterDeck(decks.some(({ id }) => id === subject)),
      () => {},
    );
  }, [bank, subject]);
  if (!HAS_SERVER || (bank === 'decks' && !isStarterDeck)) return null;
  return (
    <Suspense>
      <Reporter {...props} />
    </Suspense>
  );
}

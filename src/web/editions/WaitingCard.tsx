import { useState, type ReactNode } from 'react';
import { Archive, Check, Pencil, X } from 'lucide-react';
import type { QuestionFault, WaitingQuestion } from '#api/question-notes.ts';
import { Select } from '../decks/Labelled.tsx';
import { announce } from '../feedback/announcer.ts';
import { useFormat } from '../i18n/format.ts';
import { useLanguage } from '../i18n/text.ts';
import { call } from '../online/client.ts';
import { useRemote } from '../online/remote.ts';
import { RemoteView } from '../online/RemoteView.tsx';
import { useText as useSubmitText } from '../submit/text.ts';
import { Button } from '../ui/Button.tsx';
import { Chip } from '../ui/Chip.tsx';
import { Confirm } from '../ui/Confirm.tsx';
import { Editor } from './Editor.tsx';
import { takeFocus, useBankName } from './parts.tsx';
import { sendChange } from './places.ts';
import { useWording } from './problems.ts';
import { useText } from './text.ts';

const NOTES_UNFOLDED = 3;

interface Props {
  waiting: WaitingQuestion;
  onSettled(): void;
}

type Reviewing = Props & { onCancel(): void };

function Notes({ notes }: { notes: WaitingQuestion['notes'] }): ReactNode {
  const t = useText();
  const format = useFormat();
  return (
    <ul className="flex flex-col gap-2">
      {notes.map(({ id, by, at, note, shown }) => (
        <li key={id} className="border-l-4 border-line pl-3 text-sm">
          {note && <p className="text-base">{note}</p>}
          {shown && <p className="text-soft">{t('saw', { shown })}</p>}
          <p className="text-soft">
            <bdi>{by ?? t('someone')}</bdi> · {format.dateTime(at)}
          </p>
        </li>
      ))}
    </ul>
  );
}

/** `formOf` is the subject whose form is loaded, and `saveTo` the one that gets the question. */
function Correction({
  waiting,
  formOf,
  saveTo = formOf,
  onSettled,
  onCancel,
}: Reviewing & { formOf: string; saveTo?: string }): ReactNode {
  const { bank, item, draft, notes } = waiting;
  const remote = useRemote([], 'GET /api/admin/content/:bank/question', {
    params: { bank },
    query: { subject: formOf, item },
  });
  const review = { settles: waiting, draft, language: notes[0]?.language };
  return (
    <RemoteView remote={remote}>
      {(form) => (
        <Editor
          place={{ bank, subject: saveTo, item }}
          form={form}
          review={review}
          onDone={onSettled}
          onCancel={onCancel}
        />
      )}
    </RemoteView>
  );
}

function Acceptance(props: Reviewing): ReactNode {
  const t = useText();
  const { bank, subject } = props.waiting;
  const [chosen, setChosen] = useState<string>();
  const remote = useRemote([], 'GET /api/admin/content/:bank', {
    params: { bank },
    query: { language: useLanguage() },
  });
  return (
    <RemoteView remote={remote}>
      {({ subjects }) => {
        // The theme that it was written for may have been deleted.
        const formOf = (subjects.find(({ id }) => id === subject) ?? subjects[0])?.id ?? subject;
        return (
          <>
            <p className="text-sm text-soft">{t('acceptNote')}</p>
            <Select
              label={t('theme')}
              value={chosen ?? formOf}
              options={subjects.map(({ id, title }) => [id, title])}
              onChange={setChosen}
            />
            <Correction {...props} formOf={formOf} saveTo={chosen} />
          </>
        );
      }}
    </RemoteView>
  );
}

export function WaitingCard({ waiting, onSettled }: Props): ReactNode {
  const t = useText();
  const reasonText = useSubmitText();
  const wording = useWording();
  const bankName = useBankName();
  const [doing, setDoing] = useState<'edit' | 'retire' | 'dismiss'>();
  const { bank, subject, subjectTitle, title, detail, version, draft, reasons, notes, question, upTo } = waiting;
  const reviewing = { waiting, onSettled, onCancel: () => setDoing(undefined) };
  const telling = notes.toSorted((a, b) => Number(!a.note) - Number(!b.note));
  return (
    <li className="panel flex flex-col gap-3 p-3 sm:p-4">
      <div>
        <p className="text-xs font-bold text-accent-ink">
          {bankName(bank)} · {subjectTitle}
        </p>
        <h3 className="text-xl">{title}</h3>
        <p className="text-soft">{detail}</p>
      </div>
      <p className="flex flex-wrap gap-1.5 empty:hidden">
        {Object.entries(reasons).map(([reason, count]) => (
          <Chip key={reason} tone="bad">
            {reasonText(`reason.${reason as QuestionFault}`)} × {count}
          </Chip>
        ))}
        {!draft && !version && <Chip icon={Archive}>{t('outOfPlay')}</Chip>}
      </p>
      <Notes notes={telling.slice(0, NOTES_UNFOLDED)} />
      {notes.length > NOTES_UNFOLDED && (
        <details>
          <summary className="min-h-11 content-center text-sm font-bold text-accent-ink">{t('moreNotes')}</summary>
          <Notes notes={telling.slice(NOTES_UNFOLDED)} />
        </details>
      )}
      {doing === 'edit' ? (
        <div ref={takeFocus} tabIndex={-1} className="flex flex-col gap-3 border-t border-line pt-3">
          {draft ? <Acceptance {...reviewing} /> : <Correction {...reviewing} formOf={subject} />}
        </div>
      ) : (
        <div className="flex flex-wrap gap-2 max-sm:*:grow">
          {(draft || version) && (
            <Button icon={draft ? Check : Pencil} onClick={() => setDoing('edit')}>
              {t(draft ? 'accept' : 'correct')}
            </Button>
          )}
          {version && (
            <Button look="outline" icon={Archive} onClick={() => setDoing('retire')}>
              {t('retire')}
            </Button>
          )}
          <Button look="outline" icon={X} onClick={() => setDoing('dismiss')}>
            {t('dismiss')}
          </Button>
        </div>
      )}
      {(doing === 'retire' || doing === 'dismiss') && (
        <Confirm
          title={t(doing)}
          text={t(`confirm.${doing}`)}
          action={t(doing)}
          run={() =>
            doing === 'retire'
              ? sendChange(waiting, version ?? '', { type: 'retire' }, waiting)
              : call('POST /api/admin/questions/dismiss', { body: { question, upTo } })
          }
          explain={wording.refusal}
          onDone={() => {
            announce(t(doing === 'retire' ? 'saved' : 'dismissed'));
            onSettled();
          }}
          onClose={reviewing.onCancel}
        />
      )}
    </li>
  );
}

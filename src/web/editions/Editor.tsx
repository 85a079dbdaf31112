import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { Archive, ArchiveRestore, Check, History, Trash2 } from 'lucide-react';
import type { Change, QuestionForm, Settling } from '#api/editions.ts';
import type { Failure } from '#core/result.ts';
import { HEAD } from '#games/bank-edits.ts';
import type { Json } from '#games/bank-fields.ts';
import { announce } from '../feedback/announcer.ts';
import { useFormat } from '../i18n/format.ts';
import { useLanguage } from '../i18n/text.ts';
import { call } from '../online/client.ts';
import { useHoldUpdates } from '../shell/busy.ts';
import type { QuestionPlace } from '../submit/ReportButton.tsx';
import { Button } from '../ui/Button.tsx';
import { Confirm } from '../ui/Confirm.tsx';
import { Fields, FormContext } from './Fields.tsx';
import { sendChange } from './places.ts';
import { problemsIn, useWording } from './problems.ts';
import { useText } from './text.ts';

interface Props {
  place: QuestionPlace;
  form: QuestionForm;
  /** From the review queue: what saving settles, and the submitted values and language to start from. */
  review?: { settles: Settling; draft?: Json; language?: string };
  onDone(): void;
  onCancel(): void;
}

const MOST_PROBLEMS_NAMED = 3;

function OtherChanges({ place, form, onDone }: Pick<Props, 'place' | 'form' | 'onDone'>): ReactNode {
  const t = useText();
  const wording = useWording();
  const [asked, setAsked] = useState<'retire' | 'restore' | 'revert' | 'delete'>();
  const undoing = form.standing === 'added' ? 'delete' : 'revert';
  const retiring = form.retired ? 'restore' : 'retire';
  return (
    <div className="flex flex-wrap gap-2">
      <Button look="outline" icon={form.retired ? ArchiveRestore : Archive} onClick={() => setAsked(retiring)}>
        {t(retiring)}
      </Button>
      {(form.standing !== 'built-in' || form.upgrade) && (
        <Button look="outline" icon={undoing === 'delete' ? Trash2 : History} onClick={() => setAsked(undoing)}>
          {t(undoing)}
        </Button>
      )}
      {asked && (
        <Confirm
          title={t(asked)}
          text={t(`confirm.${asked}`)}
          action={t(asked)}
          look={asked === 'restore' ? 'primary' : 'danger'}
          run={() => sendChange(place, form.version, { type: asked === 'delete' ? 'revert' : asked })}
          explain={wording.refusal}
          onDone={() => {
            announce(t('saved'));
            onDone();
          }}
          onClose={() => setAsked(undefined)}
        />
      )}
    </div>
  );
}

/** The form of one question, or of a theme. What was typed stays through every refusal. */
export function Editor({ place, form: loaded, review, onDone, onCancel }: Props): ReactNode {
  const t = useText();
  const format = useFormat();
  const wording = useWording();
  const shownIn = useLanguage();
  // Its own copy: a later version must come as a conflict, and not slip in under what is being typed.
  const [form, setForm] = useState(loaded);
  const [value, setValue] = useState(review?.draft ?? form.value);
  const [refusal, setRefusal] = useState<Failure>();
  const [isBusy, setIsBusy] = useState(false);
  const element = useRef<HTMLFormElement>(null);
  const isConflict = form !== loaded && refusal?.code === 'edited_meanwhile';
  const language = review?.language ?? shownIn;
  const facts = useMemo(() => {
    const compared = isConflict
      ? { label: t('theirs'), value: form.value }
      : form.builtIn && { label: t('builtIn'), value: form.builtIn };
    return { problems: refusal ? problemsIn(refusal) : [], compared, language };
  }, [refusal, form, isConflict, language, t]);
  useHoldUpdates();
  useEffect(() => {
    if (refusal) element.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [refusal]);

  async function save(): Promise<void> {
    setIsBusy(true);
    const change: Change = { type: 'save', value };
    const answer = await sendChange(place, form.version, change, review?.settles);
    if (answer.ok) {
      announce(t('saved'));
      return onDone();
    }
    if (answer.code === 'edited_meanwhile') {
      const { bank, subject, item } = place;
      const theirs = await call('GET /api/admin/content/:bank/question', {
        params: { bank },
        query: { subject, item },
      });
      if (theirs.ok) setForm(theirs.value);
    }
    setRefusal(answer);
    setIsBusy(false);
  }

  const editor = form.edited?.by ?? t('anotherAdmin');
  const { length: problemCount } = facts.problems;
  let alert = refusal && wording.refusal(refusal);
  if (isConflict) alert = t('conflict', { name: editor });
  else if (problemCount > MOST_PROBLEMS_NAMED) alert = t('manyProblems', { count: problemCount });
  return (
    <>
      {form.upgrade && <p className="panel rounded-2xl border-gold px-4 py-2">{t(`upgradeNote.${form.upgrade}`)}</p>}
      {form.edited && (
        <p className="text-sm text-soft">{t('editedBy', { name: editor, time: format.dateTime(form.edited.at) })}</p>
      )}
      {!review && form.version !== '' && place.item !== HEAD && (
        <OtherChanges place={place} form={form} onDone={onDone} />
      )}
      <form
        ref={element}
        aria-busy={isBusy}
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          if (!isBusy) void save();
        }}
      >
        {form.picture && (
          <img
            {...form.picture}
            alt={form.picture.alt}
            className="aspect-4/3 w-full max-w-72 rounded-2xl bg-white object-contain"
          />
        )}
        <FormContext value={facts}>
          <Fields fields={form.fields} path="" value={value} onChange={(changed) => setValue(changed as Json)} />
        </FormContext>
        <div
          data-action-bar
          className="sticky bottom-2 z-10 flex flex-wrap gap-2 rounded-3xl border border-line bg-raised p-2 shadow-lg *:grow"
        >
          <p role="alert" className="w-full px-2 text-sm font-bold text-bad empty:hidden">
            {alert}
          </p>
          <Button look="outline" onClick={onCancel}>
            {t(isConflict ? 'keepTheirs' : 'cancel')}
          </Button>
          <Button type="submit" icon={Check}>
            {t(isConflict ? 'saveMine' : review?.draft ? 'addToTheme' : 'save')}
          </Button>
        </div>
      </form>
    </>
  );
}

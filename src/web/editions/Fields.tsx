import { createContext, use, useId, useState, type ReactNode } from 'react';
import { Eraser, Plus, X } from 'lucide-react';
import { range } from '#core/lists.ts';
import { isBlank, pathTo, type Field, type Json, type Problem } from '#games/bank-fields.ts';
import { LABEL } from '../decks/Labelled.tsx';
import { LANGUAGES } from '../i18n/languages.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { IconChoice } from './IconChoice.tsx';
import { useWording } from './problems.ts';
import { useServerText, useText } from './text.ts';

/** Text that may be longer than this gets more than one line. */
const ONE_LINE = 90;

interface FormFacts {
  problems: readonly Problem[];
  /** Another version, whose values show under the fields that differ from it. */
  compared?: { label: string; value: Json };
  /** The language whose wording is unfolded at first, if it has any. */
  language: string;
}

export const FormContext = createContext<FormFacts>({ problems: [], language: 'en' });

interface Props<Kind extends Field['kind'] = Field['kind']> {
  field: Field & { kind: Kind };
  label: string;
  path: string;
  value: unknown;
  onChange(value: unknown): void;
}

/** What is wrong with a field, and what the other version has there. */
function Remarks({
  id,
  path,
  shown,
}: {
  id?: string;
  path: string;
  shown?: { now: unknown; word(value: unknown): string };
}): ReactNode {
  const { problems, compared } = use(FormContext);
  const wording = useWording();
  const other = path.split('.').reduce<unknown>((inner, step) => (inner as Json | undefined)?.[step], compared?.value);
  const differs = shown && compared && other !== undefined && other !== shown.now;
  return (
    <div id={id} className="text-sm empty:hidden">
      {problems
        .filter(({ field }) => field === path)
        .map((problem) => (
          <p key={problem.code} className="font-bold text-bad">
            {wording.problem(problem)}
          </p>
        ))}
      {differs && (
        <p className="text-soft">
          {compared.label}: {shown.word(other)}
        </p>
      )}
    </div>
  );
}

function Line({ field, label, path, value, onChange }: Props): ReactNode {
  const t = useText();
  const id = useId();
  const isWrong = use(FormContext).problems.some((problem) => problem.field === path);
  const lang = LANGUAGES.find((language) => path.split('.').includes(language));
  const Tag = 'longest' in field && field.longest > ONE_LINE ? 'textarea' : 'input';
  const read = (text: string): unknown => (field.kind === 'number' && /^-?[1-9]\d*$/.test(text) ? Number(text) : text);
  return (
    <div className={`flex min-w-0 flex-col gap-1 ${field.kind === 'number' ? 'flex-1 basis-20' : 'w-full'}`}>
      <label htmlFor={id} className={LABEL}>
        {field.optional && 'longest' in field && field.name !== lang ? t('optional', { label }) : label}
      </label>
      <Tag
        id={id}
        name={path}
        lang={lang}
        {...(Tag === 'textarea' ? { rows: 2 } : { type: field.kind === 'colour' ? 'color' : 'text' })}
        autoComplete="off"
        aria-invalid={isWrong}
        aria-describedby={`${id}-remarks`}
        className="field scroll-mb-32 resize-none aria-invalid:border-2 aria-invalid:border-bad [textarea]:field-sizing-content [&[type=color]]:w-24 [&[type=color]]:p-1"
        value={String(value ?? '')}
        onChange={({ target }) => onChange(read(target.value))}
      />
      <Remarks id={`${id}-remarks`} path={path} shown={{ now: value, word: String }} />
    </div>
  );
}

function Choices({ field, label, path, value, onChange }: Props<'choice'>): ReactNode {
  const t = useServerText();
  const word = (choice: unknown): string =>
    field.choices.length > 4 ? String(choice) : t(`choice.${field.name}.${String(choice)}`);
  return (
    <div className="flex w-full flex-col gap-1">
      <Choice
        label={label}
        value={value}
        onChange={onChange}
        options={field.choices.map((choice) => ({ value: choice, label: word(choice) }))}
      />
      <Remarks path={path} shown={{ now: value, word }} />
    </div>
  );
}

function List({ field, label, path, value, onChange }: Props<'list'>): ReactNode {
  const t = useText();
  const wording = useWording();
  const given: unknown[] = Array.isArray(value) ? value : [];
  const rows: unknown[] = range(Math.max(given.length, field.fewest)).map((index) => given[index] ?? '');
  const name = wording.label(field.of.name);
  return (
    <fieldset className="w-full min-w-0">
      <legend className="mb-1 font-display text-lg font-extrabold">{label}</legend>
      <div className={`grid items-start gap-3 ${field.of.kind === 'group' ? '' : 'sm:grid-cols-2'}`}>
        {rows.map((row, index) => (
          // oxlint-disable-next-line react/no-array-index-key -- a row is its place, and holds no state of its own
          <div key={index} className="flex min-w-0 items-end gap-2">
            <Control
              field={field.of}
              label={`${name} ${index + 1}`}
              path={pathTo(path, index)}
              value={row}
              onChange={(changed) => onChange(rows.with(index, changed))}
            />
            {rows.length > field.fewest && (
              <IconButton
                icon={X}
                label={t('removeRow', { label: `${name} ${index + 1}` })}
                onClick={() => onChange(rows.toSpliced(index, 1))}
              />
            )}
          </div>
        ))}
      </div>
      <Remarks path={path} />
      {rows.length < field.most && (
        <Button look="plain" icon={Plus} className="-ml-3" onClick={() => onChange([...rows, ''])}>
          {t('addRow', { label: name })}
        </Button>
      )}
    </fieldset>
  );
}

function Wording({
  field,
  label,
  path,
  value,
  onChange,
  startsOpen,
}: Props<'language'> & { startsOpen: boolean }): ReactNode {
  const t = useText();
  const hasProblem = use(FormContext).problems.some((problem) => problem.field.startsWith(`${path}.`));
  const [isOpen, setIsOpen] = useState(startsOpen);
  if (hasProblem && !isOpen) setIsOpen(true);
  return (
    <details
      open={isOpen}
      onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
      className="panel w-full rounded-2xl px-3"
    >
      <summary className="min-h-11 content-center font-display text-lg font-extrabold">
        <span lang={field.name}>{label}</span>{' '}
        {isBlank(value) && <span className="font-sans text-sm font-semibold text-soft">{t('unwritten')}</span>}
      </summary>
      <div className="flex flex-col items-start gap-2 pb-3">
        <Fields fields={field.fields} path={path} value={value} onChange={onChange} />
        <Button look="plain" icon={Eraser} className="-ml-3" onClick={() => onChange(undefined)}>
          {t('clearLanguage')}
        </Button>
      </div>
    </details>
  );
}

function Control({ field, ...props }: Props): ReactNode {
  if (field.kind === 'choice') return <Choices field={field} {...props} />;
  if (field.kind === 'list') return <List field={field} {...props} />;
  if (field.kind !== 'group' && field.kind !== 'icon') return <Line field={field} {...props} />;
  return (
    <fieldset className="w-full min-w-0 rounded-2xl border border-line px-3 pb-3">
      <legend className={`px-1 ${LABEL}`}>{props.label}</legend>
      {field.kind === 'group' ? (
        <Fields fields={field.fields} {...props} />
      ) : (
        <IconChoice value={String(props.value)} onChange={props.onChange} />
      )}
      <Remarks path={props.path} />
    </fieldset>
  );
}

/** The controls for an object, as the server describes them. */
export function Fields({
  fields,
  path,
  value,
  onChange,
}: { fields: readonly Field[] } & Omit<Props, 'field' | 'label'>): ReactNode {
  const wording = useWording();
  const { language } = use(FormContext);
  const values = (value || {}) as Json;
  const written = fields.filter(({ kind, name }) => kind === 'language' && values[name]).map(({ name }) => name);
  const unfolded = written.includes(language) ? language : (written[0] ?? language);
  return (
    <div className="flex w-full flex-wrap gap-3">
      {fields.map((field) => {
        const { name } = field;
        const props = {
          label: wording.label(name),
          path: pathTo(path, name),
          value: values[name],
          onChange: (changed: unknown) => onChange({ ...values, [name]: changed }),
        };
        return field.kind === 'language' ? (
          <Wording key={name} field={field} startsOpen={name === unfolded} {...props} />
        ) : (
          <Control key={name} field={field} {...props} />
        );
      })}
    </div>
  );
}

import { useState, type ReactNode } from 'react';
import { SlidersHorizontal } from 'lucide-react';
import { COLUMN_ROLES, type ColumnRole, type ReadOptions, type TableLayout } from '#decks/formats/reading.ts';
import { Folded } from '../Folded.tsx';
import { Labelled, Select } from '../Labelled.tsx';
import { useText } from '../text.ts';

const SEPARATORS = { tab: '\t', comma: ',', semicolon: ';', dash: ' - ', bar: '|' };
type SeparatorName = keyof typeof SEPARATORS;
const SEPARATOR_NAMES = Object.keys(SEPARATORS) as SeparatorName[];

const ENCODINGS = [
  'UTF-8',
  'UTF-16',
  ...['1250', '1251', '1252', '1253', '1254', '1255', '1256', '1257', '1258', '874'].map((page) => `Windows-${page}`),
  'Shift_JIS',
  'EUC-JP',
  'GB18030',
  'Big5',
  'EUC-KR',
  'KOI8-R',
  'Macintosh',
];

interface Props {
  table: TableLayout | undefined;
  options: ReadOptions;
  onChange(options: ReadOptions): void;
}

/** Columns that were chosen for one way of cutting the text mean nothing in another. */
const recut = (options: ReadOptions, change: ReadOptions): ReadOptions => ({
  ...options,
  columns: undefined,
  ...change,
});

function Separator({ table, options, onChange }: Props): ReactNode {
  const t = useText();
  const [isOwn, setOwn] = useState(false);
  const separator = options.separator ?? table?.separator ?? '';
  const named = SEPARATOR_NAMES.find((name) => SEPARATORS[name] === separator);
  const choice = isOwn || (separator && !named) ? 'other' : (named ?? 'auto');
  return (
    <>
      <Select
        label={t('adjust.separator')}
        value={choice}
        options={(['auto', ...SEPARATOR_NAMES, 'other'] as const).map((name) => [name, t(`adjust.${name}`)])}
        onChange={(name) => {
          setOwn(name === 'other');
          if (name !== 'other') onChange(recut(options, { separator: name === 'auto' ? undefined : SEPARATORS[name] }));
        }}
      />
      {choice === 'other' &&
        (['separator', 'cardSeparator'] as const).map((field) => (
          <Labelled key={field} label={t(`adjust.own.${field}`)}>
            <input
              className="field"
              autoCapitalize="none"
              defaultValue={field === 'separator' ? separator.replace('\t', '') : options.cardSeparator}
              onFocus={() => setOwn(true)}
              onChange={({ target }) => onChange(recut(options, { [field]: target.value || undefined }))}
            />
          </Labelled>
        ))}
    </>
  );
}

function Columns({ table, options, onChange }: Props & { table: TableLayout }): ReactNode {
  const t = useText();
  const roles = table.columns.map(({ role }, index) => options.columns?.[index] ?? role);
  const assign = (index: number, role: ColumnRole): void => {
    // Naming the other side's column swaps the two, which is what people mean by it.
    const other = role === 'prompt' || role === 'answer' ? roles.indexOf(role) : -1;
    const freed = other < 0 ? roles : roles.with(other, roles[index] ?? 'ignore');
    onChange({ ...options, columns: freed.with(index, role) });
  };
  return (
    <ul className="grid grid-cols-2 gap-2">
      {table.columns.map(
        ({ heading, examples }, index) =>
          (heading || examples.length > 0) && (
            // oxlint-disable-next-line react/no-array-index-key -- a column is known by its place
            <li key={index} className="min-w-0 rounded-xl border border-line p-2">
              <Select
                label={heading ?? t('adjust.column', { number: index + 1 })}
                value={roles[index] ?? 'ignore'}
                options={COLUMN_ROLES.map((role) => [role, t(`role.${role}`)])}
                onChange={(role) => assign(index, role)}
              />
              <p dir="auto" className="mt-1 truncate text-sm text-soft">
                {examples.join(' · ')}
              </p>
            </li>
          ),
      )}
    </ul>
  );
}

/** Lets a person overrule how the text was understood. */
export function Adjust({ isFile, isNeeded, ...props }: Props & { isFile: boolean; isNeeded: boolean }): ReactNode {
  const t = useText();
  const { table, options, onChange } = props;
  const isText = table ? table.separator !== undefined : options.sheet === undefined;
  const auto = ['', t('adjust.auto')] as const;
  const summary = (
    <span className="flex items-center gap-2">
      <SlidersHorizontal size={18} className="shrink-0 text-accent-ink" />
      {t('adjust.title')}
    </span>
  );
  return (
    <Folded summary={summary} isNeeded={isNeeded}>
      {table && <Columns {...props} table={table} />}
      <div className="grid grid-cols-2 items-end gap-2">
        {isText && <Separator {...props} />}
        {table && (
          <Select
            label={t('adjust.dateOrder')}
            value={options.dateOrder ?? ''}
            options={[auto, ['day-first', t('adjust.day-first')], ['month-first', t('adjust.month-first')]]}
            onChange={(order) => onChange({ ...options, dateOrder: order || undefined })}
          />
        )}
        {isText && isFile && (
          <Select
            label={t('adjust.encoding')}
            value={options.encoding ?? ''}
            options={[auto, ...ENCODINGS.map((name) => [name, name] as const)]}
            onChange={(encoding) => onChange(recut(options, { encoding: encoding || undefined }))}
          />
        )}
      </div>
    </Folded>
  );
}

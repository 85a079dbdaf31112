import { useEffect, useState, type ReactNode } from 'react';
import { Check, FileText, History, Image } from 'lucide-react';
import { Redirect } from 'wouter';
import type { ReadOptions } from '#decks/formats/reading.ts';
import { announce } from '../../feedback/announcer.ts';
import { useHoldUpdates } from '../../shell/busy.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Chip } from '../../ui/Chip.tsx';
import { ActionBar, Page } from '../../ui/Page.tsx';
import { CardList } from '../CardList.tsx';
import { useText } from '../text.ts';
import type { Preview as Understood } from '../worker/import-jobs.ts';
import { Adjust } from './Adjust.tsx';
import { Destination, type Choices } from './Destination.tsx';
import { formatName } from './format-name.ts';
import { Progress } from './Progress.tsx';
import { Refusal } from './Refusal.tsx';
import { Remarks } from './Remarks.tsx';
import { SheetChoice } from './SheetChoice.tsx';
import { useIntake, type Source } from './source.ts';
import { TopRow } from './TopRow.tsx';
import { useKeeping } from './use-keeping.ts';
import { useReading, type Attempt } from './use-reading.ts';

/** What another separator, encoding or choice of columns may cure. */
const CURABLE = new Set(['one_column', 'no_items', 'unknown_encoding', 'ambiguous_date']);

function Summary({ read: { counts, format }, source }: { read: Understood; source: Source }): ReactNode {
  const t = useText();
  const found = t('preview.found', { count: counts.cards });
  useEffect(() => announce(found), [found]);
  return (
    <div className="flex items-center gap-3">
      <span className="grid size-14 shrink-0 animate-pop place-items-center rounded-full bg-good text-on-status">
        <Check size={32} strokeWidth={3} />
      </span>
      <div className="flex min-w-0 flex-col gap-1">
        <h2 className="text-2xl">{found}</h2>
        <p className="flex flex-wrap gap-1.5">
          <Chip icon={FileText}>{formatName(format)}</Chip>
          {counts.media > 0 && <Chip icon={Image}>{t('preview.media', { count: counts.media })}</Chip>}
          {counts.reviews > 0 && <Chip icon={History}>{t('preview.reviews', { count: counts.reviews })}</Chip>}
        </p>
        {Boolean(source.others) && (
          <p className="text-sm text-gold">{t('preview.oneFile', { name: source.fileName ?? '' })}</p>
        )}
      </div>
    </div>
  );
}

interface Props {
  source: Source;
  attempt: Attempt;
  options: ReadOptions;
  onOptions(options: ReadOptions): void;
}

function Outcome({ source, attempt, options, onOptions }: Props): ReactNode {
  const t = useText();
  const { result, remarks, worker, guessedEncoding } = attempt;
  const read = result.ok ? result.value : undefined;
  const [chosen, setChosen] = useState<Partial<Choices>>({});
  const choices = { updateId: read?.copyOf ?? '', title: read?.title ?? '', keepMissing: true, ...chosen };
  const { status, keep, playUnsaved } = useKeeping(worker, choices, read?.deckId);
  const isBusy = attempt.options !== options || status === 'saving';
  const table = read ? read.table : 'table' in result ? result.table : undefined;
  const mayAdjust = table ?? (Object.keys(options).length > 0 || (!result.ok && CURABLE.has(result.code)));
  return (
    <>
      {result.ok ? (
        <Summary read={result.value} source={source} />
      ) : (
        <Refusal refusal={result} onDateOrder={(dateOrder) => onOptions({ ...options, dateOrder })} />
      )}
      <div className={`grid grid-cols-1 items-start gap-3 md:gap-5 ${read ? 'md:grid-cols-2' : ''}`}>
        <div inert={status === 'saving'} className="flex flex-col gap-3">
          {read && (
            <Destination worker={worker} choices={choices} onChange={(change) => setChosen({ ...chosen, ...change })} />
          )}
          <SheetChoice remarks={remarks} sheet={options.sheet} onChange={(sheet) => onOptions({ sheet })} />
          {table?.topRow && (
            <TopRow
              cells={table.topRow}
              isHeader={options.hasHeader ?? table.hasHeader}
              isInDoubt={remarks.some((remark) => 'code' in remark && remark.code.startsWith('read_as_'))}
              onChange={(hasHeader) => onOptions({ ...options, hasHeader })}
            />
          )}
          {mayAdjust && (
            <Adjust
              table={table}
              options={options}
              onChange={onOptions}
              isFile={source.fileName !== undefined}
              isNeeded={!result.ok && result.code !== 'ambiguous_date'}
            />
          )}
          {guessedEncoding && (
            <p className="text-sm text-gold">{t('preview.guessedEncoding', { encoding: guessedEncoding })}</p>
          )}
          <Remarks remarks={remarks} />
        </div>
        {read && (
          <div aria-busy={isBusy} className="flex flex-col gap-3">
            <CardList deck={read} count={read.counts.cards} step={6} />
          </div>
        )}
      </div>
      {read && (
        <ActionBar>
          {status === 'failed' && (
            <>
              <p role="alert" className="w-full rounded-xl bg-raised p-2 text-center text-bad">
                {t('preview.notSaved')}
              </p>
              <Button look="outline" className="bg-page" onClick={playUnsaved}>
                {t('preview.playUnsaved')}
              </Button>
            </>
          )}
          <LinkButton
            replace
            look="outline"
            to="/new"
            className={`grow-0! bg-page ${status === 'saving' ? 'invisible' : ''}`}
          >
            {t('cancel')}
          </LinkButton>
          <Button big disabled={isBusy} onClick={keep}>
            {t(status === 'saving' ? 'editor.status.saving' : choices.updateId ? 'preview.update' : 'preview.add')}
          </Button>
        </ActionBar>
      )}
    </>
  );
}

function Reader({ source }: { source: Source }): ReactNode {
  const t = useText();
  const [options, setOptions] = useState<ReadOptions>({});
  const { attempt, share } = useReading(source, options);
  useHoldUpdates();
  return (
    <Page wide title={t('preview.title')} back="/new">
      {attempt ? (
        <Outcome source={source} attempt={attempt} options={options} onOptions={setOptions} />
      ) : (
        <Progress name={source.fileName} share={share} />
      )}
    </Page>
  );
}

export function Preview(): ReactNode {
  const { source } = useIntake();
  return source ? <Reader key={source.key} source={source} /> : <Redirect replace to="/new" />;
}

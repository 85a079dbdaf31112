import { useState, type ReactNode } from 'react';
import { SearchX } from 'lucide-react';
import { Link } from 'wouter';
import { useLanguage } from '../i18n/text.ts';
import { useRemote } from '../online/remote.ts';
import { RemoteView } from '../online/RemoteView.tsx';
import { Empty } from '../ui/Empty.tsx';
import { Toggle } from '../ui/Toggle.tsx';
import { Pager, StateChips, useSettled } from './parts.tsx';
import { stepOf } from './places.ts';
import { useText } from './text.ts';

interface Filter {
  subject?: string;
  search: string;
  only?: 'changed';
}

function Found({ bank, filter }: { bank: string; filter: Filter }): ReactNode {
  const t = useText();
  const [from, setFrom] = useState(0);
  const query = { ...filter, from, language: useLanguage() };
  const remote = useRemote([], 'GET /api/admin/content/:bank/questions', { params: { bank }, query });
  return (
    <RemoteView remote={remote}>
      {({ questions, ...page }) => (
        <>
          {page.total === 0 && (
            <Empty icon={SearchX} text={t(filter.search || filter.only ? 'nothingFound' : 'noQuestions')} />
          )}
          <output className="sr-only">{t('questions', { count: page.total })}</output>
          <ul className="flex flex-col gap-2">
            {questions.map((question) => (
              <li key={`${question.subject} ${question.item}`}>
                <Link
                  to={`/${bank}/${stepOf(question.subject)}/${question.item}`}
                  className="panel flex flex-col gap-0.5 rounded-2xl px-4 py-2.5 hover:border-edge"
                >
                  {!filter.subject && (
                    <span className="text-xs font-bold text-accent-ink">{question.subjectTitle}</span>
                  )}
                  <span className="flex flex-wrap items-center gap-x-2 font-extrabold">
                    <span className={`min-w-0 ${question.retired ? 'line-through' : ''}`}>{question.title}</span>
                    <StateChips state={question} />
                  </span>
                  <span className="line-clamp-2 text-sm text-soft">{question.detail}</span>
                </Link>
              </li>
            ))}
          </ul>
          <Pager {...page} from={from} onMove={setFrom} />
        </>
      )}
    </RemoteView>
  );
}

/** A search box over the questions of a bank or of one subject. `children` show until something is asked for. */
export function QuestionList({
  bank,
  subject,
  children,
}: {
  bank: string;
  subject?: string;
  children?: ReactNode;
}): ReactNode {
  const t = useText();
  const [typed, setTyped] = useState('');
  const [onlyChanged, setOnlyChanged] = useState(false);
  const filter: Filter = { subject, search: useSettled(typed), only: onlyChanged ? 'changed' : undefined };
  return (
    <>
      <search className="grid items-center gap-x-6 gap-y-1 sm:grid-cols-[1fr_auto]">
        <input
          type="search"
          aria-label={t('search')}
          placeholder={t('search')}
          maxLength={100}
          className="field"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Toggle label={t('onlyChanged')} on={onlyChanged} onChange={setOnlyChanged} />
      </search>
      {children && !filter.search && !onlyChanged ? (
        children
      ) : (
        <Found key={JSON.stringify(filter)} bank={bank} filter={filter} />
      )}
    </>
  );
}

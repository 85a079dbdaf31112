import type { ReactNode } from 'react';
import { Pencil, Plus } from 'lucide-react';
import { Link, Redirect, useLocation } from 'wouter';
import { HEAD } from '#games/bank-edits.ts';
import { useLanguage } from '../i18n/text.ts';
import { useRemote } from '../online/remote.ts';
import { RemoteView } from '../online/RemoteView.tsx';
import type { QuestionPlace } from '../submit/ReportButton.tsx';
import { Button } from '../ui/Button.tsx';
import { Chip } from '../ui/Chip.tsx';
import { Paged } from '../ui/Paged.tsx';
import { Editor } from './Editor.tsx';
import { Heading, StateChips, Tabs, useBankName } from './parts.tsx';
import { newId, stepOf, subjectAt } from './places.ts';
import { QuestionList } from './QuestionList.tsx';
import { SubjectPage } from './SubjectPage.tsx';
import { useText } from './text.ts';

const BANKS = ['oddyssey', 'this-or-that', 'whenabouts', 'decks'];
const SUBJECTS_A_STEP = 60;

function Subjects({ bank }: { bank: string }): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  const remote = useRemote([], 'GET /api/admin/content/:bank', {
    params: { bank },
    query: { language: useLanguage() },
  });
  return (
    <RemoteView remote={remote}>
      {({ subjects, canAdd }) => (
        <>
          {canAdd && (
            <Button icon={Plus} className="sm:self-start" onClick={() => navigate(`/${bank}/${newId()}/${HEAD}`)}>
              {t('addTheme')}
            </Button>
          )}
          <Paged rows={subjects} step={SUBJECTS_A_STEP}>
            {(shown) => (
              <ul className="grid grid-cols-2 gap-2 md:grid-cols-3">
                {shown.map(({ id, title, questions, changes, ...state }) => (
                  <li key={id}>
                    <Link
                      to={`/${bank}/${stepOf(id)}`}
                      className="panel flex h-full flex-col gap-0.5 rounded-2xl px-3 py-2.5 hover:border-edge"
                    >
                      <span className="font-display text-lg leading-tight font-extrabold">{title}</span>
                      <span className="text-sm text-soft">
                        {/* A date or a level's number, which the title does not tell. */}
                        {/\d$/.test(id) && state.standing !== 'added' && `${id} · `}
                        {t('questions', { count: questions })}
                      </span>
                      <span className="flex flex-wrap gap-1">
                        {changes > 0 && state.standing !== 'added' && (
                          <Chip tone="gold" icon={Pencil}>
                            {t('changes', { count: changes })}
                          </Chip>
                        )}
                        <StateChips
                          isSubject
                          state={state.standing === 'added' ? state : { ...state, standing: 'built-in' }}
                        />
                      </span>
                    </Link>
                  </li>
                ))}
              </ul>
            )}
          </Paged>
        </>
      )}
    </RemoteView>
  );
}

function QuestionPage({ place, bankName }: { place: QuestionPlace; bankName: string }): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  const { bank, subject, item } = place;
  const query = { subject, item, language: useLanguage() };
  const remote = useRemote([], 'GET /api/admin/content/:bank/question', { params: { bank }, query });
  const subjectPage = `/${bank}/${stepOf(subject)}`;
  return (
    <RemoteView remote={remote}>
      {(form) => {
        const isNew = form.version === '';
        const [added, edited] =
          item === HEAD ? (['addTheme', 'editTheme'] as const) : (['addQuestion', 'editQuestion'] as const);
        const up = form.subjectTitle ? subjectPage : `/${bank}`;
        return (
          <>
            <Heading title={t(isNew ? added : edited)} up={up} upLabel={form.subjectTitle || bankName}>
              {!isNew && <StateChips isSubject={item === HEAD} state={form} />}
            </Heading>
            <Editor
              place={place}
              form={form}
              onDone={() => navigate(subjectPage, { replace: true })}
              onCancel={() => navigate(up, { replace: true })}
            />
          </>
        );
      }}
    </RemoteView>
  );
}

export default function ContentPage(): ReactNode {
  const t = useText();
  const nameOf = useBankName();
  const [address] = useLocation();
  const [, bank = '', step, item] = address.split('/');
  if (!BANKS.includes(bank)) return <Redirect replace to={`/${BANKS[0]}`} />;
  const bankName = nameOf(bank);
  if (step && item)
    return <QuestionPage key={address} place={{ bank, subject: subjectAt(step), item }} bankName={bankName} />;
  if (step) return <SubjectPage key={address} bank={bank} bankName={bankName} subject={subjectAt(step)} />;
  return (
    <>
      <Tabs label={t('banks')} tabs={BANKS.map((id) => ({ to: `/${id}`, name: nameOf(id), isCurrent: id === bank }))} />
      <QuestionList key={bank} bank={bank}>
        <Subjects bank={bank} />
      </QuestionList>
    </>
  );
}

import { useState, type ReactNode } from 'react';
import { Eye, EyeOff, History, Palette, Plus, Trash2 } from 'lucide-react';
import { useLocation } from 'wouter';
import { HEAD } from '#games/bank-edits.ts';
import { announce } from '../feedback/announcer.ts';
import { useLanguage } from '../i18n/text.ts';
import { call } from '../online/client.ts';
import { useRemote } from '../online/remote.ts';
import { RemoteView } from '../online/RemoteView.tsx';
import { checkEdition } from '../shell/content.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Confirm } from '../ui/Confirm.tsx';
import { Heading, StateChips } from './parts.tsx';
import { newId, sendChange, stepOf } from './places.ts';
import { useWording } from './problems.ts';
import { QuestionList } from './QuestionList.tsx';
import { useText } from './text.ts';

export function SubjectPage({
  bank,
  bankName,
  subject,
}: {
  bank: string;
  bankName: string;
  subject: string;
}): ReactNode {
  const t = useText();
  const wording = useWording();
  const [, navigate] = useLocation();
  const [asked, setAsked] = useState<'hide' | 'show' | 'revertAll' | 'deleteAll'>();
  const params = { bank };
  const remote = useRemote([], 'GET /api/admin/content/:bank/subject', {
    params,
    query: { subject, language: useLanguage() },
  });
  const here = `/${bank}/${stepOf(subject)}`;
  return (
    <RemoteView remote={remote}>
      {({ title, version, headVersion, changes, canAdd, advice, ...state }) => {
        const hiding = state.retired ? 'show' : 'hide';
        const undoing = state.standing === 'added' ? 'deleteAll' : 'revertAll';
        return (
          <>
            <Heading title={title} up={`/${bank}`} upLabel={bankName}>
              <StateChips isSubject state={state} />
            </Heading>
            {state.retired && <p className="text-soft">{t('hiddenNote')}</p>}
            <div className="flex flex-wrap gap-2 empty:hidden max-sm:*:grow">
              {canAdd && (
                <Button icon={Plus} onClick={() => navigate(`${here}/${newId()}`)}>
                  {t('addQuestion')}
                </Button>
              )}
              {headVersion && (
                <>
                  <LinkButton look="outline" icon={Palette} to={`${here}/${HEAD}`}>
                    {t('editTheme')}
                  </LinkButton>
                  <Button look="outline" icon={state.retired ? Eye : EyeOff} onClick={() => setAsked(hiding)}>
                    {t(hiding)}
                  </Button>
                </>
              )}
              {changes > 0 && (
                <Button
                  look="outline"
                  icon={undoing === 'deleteAll' ? Trash2 : History}
                  onClick={() => setAsked(undoing)}
                >
                  {t(undoing)}
                </Button>
              )}
            </div>
            {advice.length > 0 && (
              <details className="panel rounded-2xl px-4">
                <summary className="min-h-11 content-center font-bold">{t('advice', { count: advice.length })}</summary>
                <p className="text-sm text-soft">{t('adviceNote')}</p>
                <ul lang="en" className="list-disc py-2 pl-5 text-sm">
                  {advice.map((line) => (
                    <li key={line}>{line}</li>
                  ))}
                </ul>
              </details>
            )}
            <QuestionList key={version} bank={bank} subject={subject} />
            {asked && (
              <Confirm
                title={t(asked)}
                text={t(`confirm.${asked}`)}
                action={t(asked)}
                look={asked === 'show' ? 'primary' : 'danger'}
                run={() =>
                  asked === 'hide' || asked === 'show'
                    ? sendChange({ bank, subject, item: HEAD }, headVersion ?? '', {
                        type: asked === 'hide' ? 'retire' : 'restore',
                      })
                    : call('POST /api/admin/content/:bank/revert', { params, body: { subject, basedOn: version } })
                }
                explain={wording.refusal}
                onDone={() => {
                  announce(t('saved'));
                  checkEdition();
                  if (asked === 'deleteAll') navigate(`/${bank}`, { replace: true });
                }}
                onClose={() => {
                  setAsked(undefined);
                  remote.reload();
                }}
              />
            )}
          </>
        );
      }}
    </RemoteView>
  );
}

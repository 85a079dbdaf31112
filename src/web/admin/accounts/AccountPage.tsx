import { use, useState, type ReactNode } from 'react';
import { ArrowLeft } from 'lucide-react';
import { useLocation } from 'wouter';
import { announce } from '../../feedback/announcer.ts';
import { useFormat } from '../../i18n/format.ts';
import { useRemote } from '../../online/remote.ts';
import { RemoteView } from '../../online/RemoteView.tsx';
import { linkForOthers } from '../../online/server-address.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Figures } from '../../ui/Figures.tsx';
import { Recount } from '../recount.ts';
import { useText } from '../text.ts';
import { AccountActions, type ActionName } from './AccountActions.tsx';
import { Standing } from './Standing.tsx';

const ACTIONS: ActionName[] = [
  'rename',
  'renameTeam',
  'recover',
  'promote',
  'demote',
  'suspend',
  'restore',
  'disband',
  'delete',
];
const COUNTS = ['runs', 'decks', 'friends', 'devices', 'reports'] as const;

function RecoveryCode({ username, code, onClose }: { username: string; code: string; onClose(): void }): ReactNode {
  const t = useText();
  return (
    <Dialog title={t('do.recover')} onClose={onClose}>
      <code
        translate="no"
        className="rounded-2xl border-2 border-dashed border-accent px-2 py-4 text-center font-mono text-lg font-bold select-all"
      >
        {code}
      </code>
      <p className="text-soft">{t('account.code', { username, address: linkForOthers('/account/recover') })}</p>
      <Button onClick={onClose}>{t('done')}</Button>
    </Dialog>
  );
}

export function AccountPage({ id }: { id: string }): ReactNode {
  const t = useText();
  const format = useFormat();
  const recount = use(Recount);
  const [, navigate] = useLocation();
  const remote = useRemote([], 'GET /api/admin/accounts/:id', { params: { id } });
  const [code, setCode] = useState<string>();

  function follow(action: ActionName, answer: object): void {
    announce(t('done'));
    recount();
    if ('recoveryCode' in answer) setCode(String(answer.recoveryCode));
    if (action === 'delete') navigate('/', { replace: true });
    else remote.reload();
  }

  return (
    <>
      <LinkButton look="plain" icon={ArrowLeft} to="/" className="self-start">
        {t('accounts.all')}
      </LinkButton>
      <RemoteView remote={remote}>
        {(account) => (
          <>
            <section className="panel flex flex-col gap-3 p-4">
              <div className="flex items-start justify-between gap-3">
                <h2 className="min-w-0 text-3xl">
                  <bdi>{account.alias}</bdi>
                </h2>
                <Standing account={account} />
              </div>
              <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-1">
                {[
                  [t('account.username'), account.username],
                  [t('account.google'), account.hasGoogle && t('account.linked')],
                  [t('account.team'), account.team?.name],
                  [t('account.joined'), format.dateTime(account.createdAt)],
                  [t('account.lastRun'), account.lastRunAt !== null && format.dateTime(account.lastRunAt)],
                  [t('account.suspendedFor'), account.suspension],
                ].map(
                  ([label, value]) =>
                    value && (
                      <div key={String(label)} className="contents">
                        <dt className="text-soft">{label}</dt>
                        <dd className="font-bold">{value}</dd>
                      </div>
                    ),
                )}
              </dl>
            </section>
            <Figures figures={COUNTS.map((name) => [t(`account.${name}`), format.number(account[name])])} />
            <div className="grid gap-2 sm:grid-cols-2 lg:grid-cols-3">
              <AccountActions account={account} names={ACTIONS} onDone={follow} />
            </div>
            {code && <RecoveryCode username={account.username ?? ''} code={code} onClose={() => setCode(undefined)} />}
          </>
        )}
      </RemoteView>
    </>
  );
}

import { use, useState, type ReactNode } from 'react';
import { Check, PartyPopper } from 'lucide-react';
import { Link } from 'wouter';
import type { Reported } from '#api/admin.ts';
import { announce } from '../feedback/announcer.ts';
import { useFormat } from '../i18n/format.ts';
import { useNamespace } from '../i18n/text.ts';
import { call, type Refusal } from '../online/client.ts';
import { useRefusalText } from '../online/refusals.ts';
import { useRemote } from '../online/remote.ts';
import { RemoteView } from '../online/RemoteView.tsx';
import { Button } from '../ui/Button.tsx';
import { Empty } from '../ui/Empty.tsx';
import { Paged } from '../ui/Paged.tsx';
import { AccountActions } from './accounts/AccountActions.tsx';
import { Standing } from './accounts/Standing.tsx';
import { Recount } from './recount.ts';
import { useText } from './text.ts';

function Complaint({ report, alias }: { report: Reported['reports'][number]; alias: string }): ReactNode {
  const t = useText();
  const inFriends = useNamespace('friends');
  const format = useFormat();
  return (
    <li className="rounded-r-xl border-l-4 border-bad bg-surface px-3 py-1.5">
      <p className="font-bold">{inFriends(`reason.${report.reason}`)}</p>
      {report.note && <q dir="auto">{report.note}</q>}
      <p className="text-sm text-soft">
        <Link to={`~/admin/accounts/${report.by.id}`} className="text-link">
          <bdi>{report.by.alias}</bdi>
        </Link>{' '}
        · {format.dateTime(report.at)}
        {report.alias !== alias && ` · ${t('reports.then', { alias: report.alias })}`}
      </p>
    </li>
  );
}

function Case({ reported, onChange }: { reported: Reported; onChange(): void }): ReactNode {
  const { account, count, reports } = reported;
  const t = useText();
  const refusalText = useRefusalText();
  const [refusal, setRefusal] = useState<Refusal>();

  async function close(): Promise<void> {
    const body = { upTo: Math.max(0, ...reports.map(({ at }) => at)) };
    const answer = await call('DELETE /api/admin/reports/:id', { params: { id: account.id }, body });
    setRefusal(answer.ok ? undefined : answer);
    if (answer.ok) announce(t('reports.closed', { alias: account.alias }));
    onChange();
  }

  return (
    <li className="panel flex flex-col gap-3 p-4">
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0">
          <h2 className="text-xl">
            <Link to={`~/admin/accounts/${account.id}`} className="text-link">
              <bdi>{account.alias}</bdi>
            </Link>
          </h2>
          <p className="text-sm text-soft">{t('reports.count', { count })}</p>
          {account.team && (
            <p className="text-sm text-soft">
              {t('account.team')}: <bdi className="font-bold">{account.team.name}</bdi>
            </p>
          )}
        </div>
        <Standing account={account} />
      </div>
      <Paged rows={reports} step={3}>
        {(shown) => (
          <ul className="flex flex-col gap-1.5">
            {shown.map((report) => (
              <Complaint key={report.by.id} report={report} alias={account.alias} />
            ))}
          </ul>
        )}
      </Paged>
      {refusal && (
        <p role="alert" className="font-bold text-bad">
          {refusalText(refusal)}
        </p>
      )}
      <div className="flex flex-wrap gap-2 *:grow">
        <Button look="outline" icon={Check} onClick={() => void close()}>
          {t('reports.dismiss')}
        </Button>
        <AccountActions account={account} names={['reset', 'renameTeam', 'suspend']} onDone={() => void close()} />
      </div>
    </li>
  );
}

export function Reports(): ReactNode {
  const t = useText();
  const recount = use(Recount);
  const remote = useRemote([], 'GET /api/admin/reports');
  function reload(): void {
    remote.reload();
    recount();
  }
  return (
    <RemoteView remote={remote}>
      {({ players }) =>
        players.length === 0 ? (
          <Empty icon={PartyPopper} text={t('reports.none')} />
        ) : (
          <>
            <p className="text-soft">{t('reports.intro')}</p>
            <ul className="flex flex-col gap-3">
              {players.map((reported) => (
                <Case key={reported.account.id} reported={reported} onChange={reload} />
              ))}
            </ul>
          </>
        )
      }
    </RemoteView>
  );
}

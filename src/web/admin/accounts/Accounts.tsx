import { useEffect, useState, type ReactNode } from 'react';
import { ChevronRight, SearchX } from 'lucide-react';
import { Link, Route, Switch, useSearchParams } from 'wouter';
import type { Account, Among } from '#api/admin.ts';
import { Labelled } from '../../decks/Labelled.tsx';
import { useFormat } from '../../i18n/format.ts';
import { useRemote } from '../../online/remote.ts';
import { RemoteView } from '../../online/RemoteView.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { useText } from '../text.ts';
import { AccountPage } from './AccountPage.tsx';
import { Standing } from './Standing.tsx';

const GROUPS: Among[] = ['all', 'members', 'admins', 'suspended'];
const PAUSE_IN_TYPING_MS = 300;

function Row({ account }: { account: Account }): ReactNode {
  const t = useText();
  const format = useFormat();
  return (
    <li>
      <Link to={`/${account.id}`} className="flex items-center gap-2 rounded-2xl px-3 py-2 hover:bg-surface">
        <span className="min-w-0 grow">
          <bdi className="font-display text-lg leading-tight font-bold">{account.alias}</bdi>{' '}
          <span className="block text-sm text-soft">
            {account.username && <bdi>{account.username} · </bdi>}
            {t('accounts.since', { date: format.day(account.createdAt) })}
          </span>
        </span>{' '}
        <Standing account={account} />
        <ChevronRight className="shrink-0 text-soft" />
      </Link>
    </li>
  );
}

function Search(): ReactNode {
  const t = useText();
  // In the address, so that Back from an account returns to the same list.
  const [search, setSearch] = useSearchParams();
  const name = search.get('name') ?? '';
  const among = GROUPS.find((group) => group === search.get('among')) ?? 'all';
  const [typed, setTyped] = useState(name);
  useEffect(() => {
    if (typed === name) return undefined;
    const timer = setTimeout(() => setSearch({ name: typed, among }, { replace: true }), PAUSE_IN_TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed, name, among, setSearch]);
  const remote = useRemote([], 'GET /api/admin/accounts', { query: { name: name.replace(/\s+/g, ' '), among } });
  return (
    <>
      <div className="grid items-end gap-3 md:grid-cols-2">
        <Labelled label={t('accounts.search')}>
          <input
            type="search"
            className="field min-h-13.5"
            maxLength={64}
            autoComplete="off"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Labelled>
        <Choice
          label={t('show')}
          value={among}
          options={GROUPS.map((value) => ({ value, label: t(`among.${value}`) }))}
          onChange={(value) => setSearch({ name, among: value }, { replace: true })}
        />
      </div>
      <RemoteView remote={remote}>
        {({ accounts, hasMore }) => (
          <>
            <output className={hasMore ? 'text-sm text-soft' : 'sr-only'}>
              {t(hasMore ? 'accounts.more' : 'accounts.found', { count: accounts.length })}
            </output>
            {accounts.length === 0 ? (
              <Empty icon={SearchX} text={t('accounts.none')} />
            ) : (
              <ul className="panel divide-y divide-line rounded-2xl">
                {accounts.map((account) => (
                  <Row key={account.id} account={account} />
                ))}
              </ul>
            )}
          </>
        )}
      </RemoteView>
    </>
  );
}

export function Accounts(): ReactNode {
  return (
    <Switch>
      <Route path="/:id">{({ id }) => <AccountPage key={id} id={id} />}</Route>
      <Route component={Search} />
    </Switch>
  );
}

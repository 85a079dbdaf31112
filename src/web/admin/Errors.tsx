import { useState, type ReactNode } from 'react';
import { Check, CircleCheckBig, Server, Smartphone } from 'lucide-react';
import type { ErrorGroup } from '#api/figures.ts';
import { announce } from '../feedback/announcer.ts';
import { useFormat } from '../i18n/format.ts';
import { call } from '../online/client.ts';
import { useRemote } from '../online/remote.ts';
import { RemoteView } from '../online/RemoteView.tsx';
import { IconButton } from '../ui/Button.tsx';
import { Chip } from '../ui/Chip.tsx';
import { Choice } from '../ui/Choice.tsx';
import { Empty } from '../ui/Empty.tsx';
import { Meter } from '../ui/Meter.tsx';
import { Paged } from '../ui/Paged.tsx';
import { useText } from './text.ts';

const SOURCES = ['all', 'client', 'server'] as const;

function Group({ group, most, onForget }: { group: ErrorGroup; most: number; onForget(): void }): ReactNode {
  const { source, kind, message, frame, place, count, firstAt, lastAt } = group;
  const t = useText();
  const format = useFormat();
  return (
    <li className="flex items-start gap-3 p-3">
      <div className="flex min-w-0 grow flex-col gap-1.5">
        <p lang="en" translate="no" className="font-mono text-sm">
          <strong className="text-bad">{kind}</strong> {message}
        </p>
        <p className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm text-soft">
          <Chip icon={source === 'client' ? Smartphone : Server}>{t(`errors.${source}`)}</Chip>{' '}
          <code className="min-w-0">{[place, frame].filter(Boolean).join(' · ')}</code>
        </p>
        <Meter share={count / most} fill="bg-bad" className="h-1.5" />
        <p className="text-sm text-soft">
          <strong className="text-ink">{t('errors.count', { count })}</strong> ·{' '}
          {t('errors.seen', { first: format.dateTime(firstAt), last: format.dateTime(lastAt) })}
        </p>
      </div>
      <IconButton icon={Check} label={t('errors.forget', { kind })} onClick={onForget} />
    </li>
  );
}

export function Errors(): ReactNode {
  const t = useText();
  const remote = useRemote([], 'GET /api/admin/errors');
  const [source, setSource] = useState<(typeof SOURCES)[number]>('all');
  const groups = remote.value?.groups.filter((group) => source === 'all' || group.source === source) ?? [];
  const most = Math.max(...groups.map(({ count }) => count));

  async function forget(id: string): Promise<void> {
    if ((await call('DELETE /api/admin/errors/:id', { params: { id } })).ok) announce(t('done'));
    remote.reload();
  }

  return (
    <>
      <Choice
        label={t('show')}
        value={source}
        options={SOURCES.map((value) => ({ value, label: t(`errors.${value}`) }))}
        onChange={setSource}
        hint={t('errors.intro')}
      />
      <RemoteView remote={remote}>
        {() =>
          groups.length === 0 ? (
            <Empty icon={CircleCheckBig} text={t('errors.none')} />
          ) : (
            <Paged rows={groups} step={25}>
              {(shown) => (
                <ul className="panel divide-y divide-line rounded-2xl">
                  {shown.map((group) => (
                    <Group key={group.id} group={group} most={most} onForget={() => void forget(group.id)} />
                  ))}
                </ul>
              )}
            </Paged>
          )
        }
      </RemoteView>
    </>
  );
}

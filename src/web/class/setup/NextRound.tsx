import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { NewClass } from '#api/classes.ts';
import type { Result } from '#core/result.ts';
import { call } from '../../online/client.ts';
import { Page } from '../../ui/Page.tsx';
import type { Host } from '../host/Hosting.tsx';
import { useText } from '../text.ts';
import { DealForm } from './DealForm.tsx';

export function NextRound({ host: { key, room } }: { host: Host }): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  async function submit(deal: NewClass['deal']): Promise<Result<unknown>> {
    const answer = await call('POST /api/classes/host/round', { body: { key, deal } });
    if (answer.ok) navigate('/', { replace: true });
    return answer;
  }
  return (
    <Page title={t('nextRound')} back="/">
      <p className="text-soft">{t('nextRound.hint')}</p>
      <DealForm action={t('open.class')} gameId={room.game} subjectId={room.subject.id} submit={submit} />
    </Page>
  );
}

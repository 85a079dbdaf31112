import { Suspense, useState, type ReactNode } from 'react';
import { FolderClock } from 'lucide-react';
import { useLocation, useSearchParams } from 'wouter';
import { CLASS_KINDS } from '#api/class-room.ts';
import type { NewClass } from '#api/classes.ts';
import { hashContent } from '#core/hash.ts';
import { refuse, type Result } from '#core/result.ts';
import { call } from '../../online/client.ts';
import { randomId } from '../../storage/ids.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Loading } from '../../ui/Loading.tsx';
import { Page } from '../../ui/Page.tsx';
import { useText } from '../text.ts';
import { DealForm } from './DealForm.tsx';
import { usePlan } from './PlanFields.tsx';
import { SettingsFields, USUAL_SETTINGS } from './SettingsFields.tsx';

export function Setup(): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  const [query, setQuery] = useSearchParams();
  const kind = CLASS_KINDS.find((known) => known === query.get('kind')) ?? 'class';
  const [plan, planFields] = usePlan(kind);
  const [settings, setSettings] = useState(USUAL_SETTINGS);
  const [visit] = useState(randomId);

  async function open(deal: NewClass['deal']): Promise<Result<unknown>> {
    if (!plan) return refuse('bad_date');
    const wanted = { deal, plan, ...settings, teams: kind === 'class' ? settings.teams : 0 };
    // Pressing again after a lost answer sends the same id, and so opens no second class.
    const opened = await call('POST /api/classes', { body: { id: hashContent([visit, wanted]), ...wanted } });
    if (opened.ok) navigate(`/${opened.value.id}#${opened.value.key}`);
    return opened;
  }

  return (
    <Page
      title={t('host')}
      back="~/"
      actions={
        <LinkButton look="outline" icon={FolderClock} to="/list">
          <span className="max-sm:sr-only">{t('list')}</span>
        </LinkButton>
      }
    >
      <Choice
        label={t('kind')}
        value={kind}
        options={CLASS_KINDS.map((value) => ({ value, label: t(`kind.${value}`) }))}
        hint={t(`kind.${kind}.hint`)}
        onChange={(value) => setQuery({ ...Object.fromEntries(query), kind: value }, { replace: true })}
      />
      {planFields}
      <Suspense fallback={<Loading />}>
        <DealForm
          action={t(`open.${kind}`)}
          isDaily={kind === 'class-daily'}
          isHomework={kind === 'homework'}
          submit={open}
        >
          <details className="panel rounded-2xl px-4 open:pb-4">
            <summary className="py-3 font-display text-lg font-bold">{t('settings')}</summary>
            <SettingsFields
              settings={settings}
              isLive={kind === 'class'}
              onChange={(change) => setSettings({ ...settings, ...change })}
            />
          </details>
        </DealForm>
      </Suspense>
    </Page>
  );
}

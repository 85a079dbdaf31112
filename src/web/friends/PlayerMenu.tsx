import { useState, type ReactNode } from 'react';
import { Ban, Flag, UserMinus } from 'lucide-react';
import type { ReportReason } from '#api/friends.ts';
import type { PlayerCard } from '#api/values.ts';
import { queueCall } from '../online/outbox.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { ReasonChoice } from '../ui/ReasonChoice.tsx';
import { useActions, type Actions } from './actions.ts';
import { Problem } from './parts.tsx';
import { useText } from './text.ts';

const REASONS: readonly ReportReason[] = ['name', 'bullying', 'content', 'cheating', 'other'];
const LONGEST_NOTE = 500;

function ReportForm({ id, onSent }: { id: string; onSent(): void }): ReactNode {
  const t = useText();
  const { attempt, problem } = useActions();
  async function send(form: FormData): Promise<void> {
    const note = String(form.get('note')).replace(/[\p{Cc}\p{Cs}]+/gu, ' ');
    const body = { reason: form.get('reason') as ReportReason, note };
    if (await attempt(t('reported'), queueCall('PUT /api/player-reports/:id', { params: { id }, body }))) onSent();
  }
  return (
    <form action={send} className="flex flex-col gap-3">
      <ReasonChoice reasons={REASONS} t={t} />
      <label className="text-sm font-bold text-soft">
        {t('note')}
        <textarea name="note" rows={2} maxLength={LONGEST_NOTE} className="field mt-1 resize-none font-semibold" />
      </label>
      <Problem text={problem} />
      <Button type="submit" icon={Flag}>
        {t('sendReport')}
      </Button>
    </form>
  );
}

interface Props {
  player: PlayerCard;
  relation: string;
  attempt: Actions['attempt'];
  onClose(): void;
  /** More actions, which come first. */
  children?: ReactNode;
}

export function PlayerMenu({ player: { id, alias }, relation, attempt, onClose, children }: Props): ReactNode {
  const t = useText();
  const [report, setReport] = useState<'writing' | 'sent'>();
  const end = (done: 'remove' | 'block', route: 'DELETE /api/friends/:id' | 'PUT /api/blocks/:id') => (): void => {
    onClose();
    void attempt(t(`done.${done}`, { alias }), queueCall(route, { params: { id } }));
  };
  return (
    <Dialog key={report} title={alias} onClose={onClose}>
      {report === 'writing' ? (
        <ReportForm id={id} onSent={() => setReport('sent')} />
      ) : (
        <>
          {children}
          {report ? (
            <p className="text-center text-good">{t('reported')}</p>
          ) : (
            <Button look="outline" icon={Flag} onClick={() => setReport('writing')}>
              {t('report')}
            </Button>
          )}
          {relation === 'friend' && (
            <Button look="outline" icon={UserMinus} onClick={end('remove', 'DELETE /api/friends/:id')}>
              {t('remove')}
            </Button>
          )}
          {relation !== 'blocked' && (
            <>
              <Button look="danger" icon={Ban} onClick={end('block', 'PUT /api/blocks/:id')}>
                {t('block')}
              </Button>
              <p className="text-center text-sm text-soft">{t('blockHint')}</p>
            </>
          )}
        </>
      )}
      <Button look="plain" onClick={onClose}>
        {t('close')}
      </Button>
    </Dialog>
  );
}

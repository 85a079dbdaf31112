import { useState, type ReactNode } from 'react';
import { CalendarPlus, CircleStop, TriangleAlert } from 'lucide-react';
import { DAY_MS } from '#core/calendar.ts';
import { Problem } from '../../friends/parts.tsx';
import { Button } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { DailyBoard } from '../parts/DailyBoard.tsx';
import { useScheduleText } from '../parts/schedule.ts';
import { useVisit } from '../parts/use-visit.ts';
import { Report, resultsVersion } from '../report/Report.tsx';
import { useText } from '../text.ts';
import { ConfirmStep } from './ConfirmStep.tsx';
import { Controls } from './Controls.tsx';
import { CopyLink } from './CopyLink.tsx';
import type { Host } from './Hosting.tsx';
import { WayIn } from './WayIn.tsx';

function Boards({ host }: { host: Host }): ReactNode {
  const { value } = useVisit(resultsVersion(host), 'POST /api/classes/host/boards', { body: { key: host.key } });
  return value && <DailyBoard boards={value} />;
}

/** Homework or a daily: how pupils get in, and the report as it fills. */
export function Assignment({ host }: { host: Host }): ReactNode {
  const t = useText();
  const { room, about, hosted, link, change } = host;
  const { closesAt } = room;
  const schedule = useScheduleText(room);
  const [step, setStep] = useState<'close' | 'reopen'>();
  const isOpen = about.daily ? !about.daily.isOver : room.phase === 'playing';
  return (
    <Page wide title={room.subject.title} back="~/class/list">
      <div className="flex flex-wrap items-center gap-2">
        <p className="min-w-0 grow basis-64 text-soft">
          <span className="block font-display text-xl leading-tight font-bold text-ink">
            {t(`kind.${hosted.kind}`)}
          </span>
          {schedule}
        </p>
        <div className="flex flex-wrap gap-2 print:hidden">
          {isOpen && closesAt && (
            <Button look="outline" icon={CalendarPlus} onClick={() => change({ dueAt: closesAt + DAY_MS })}>
              {t('extend')}
            </Button>
          )}
          {isOpen && (
            <Button look="outline" icon={CircleStop} onClick={() => setStep('close')}>
              {t('close')}
            </Button>
          )}
          {hosted.kind === 'homework' && room.phase === 'results' && (
            <Button look="outline" icon={CalendarPlus} onClick={() => setStep('reopen')}>
              {t('reopen')}
            </Button>
          )}
          <Controls host={host} />
        </div>
      </div>
      <Problem text={host.problem} />
      {isOpen && !hosted.isPublic && (
        <p className="panel flex items-center gap-3 rounded-2xl border-gold px-4 py-2 print:hidden">
          <TriangleAlert className="shrink-0 text-gold" /> {t('notPublic')}
        </p>
      )}
      <div className={`grid grid-cols-1 items-start gap-5 print:block ${isOpen ? 'lg:grid-cols-[23rem_1fr]' : ''}`}>
        {isOpen && (
          <div className="print:hidden">
            <WayIn host={host}>{link && <CopyLink label={t('copyLink')} link={link} />}</WayIn>
          </div>
        )}
        <div className="flex min-w-0 flex-col gap-5">
          {about.daily && <Boards host={host} />}
          <Report host={host} />
        </div>
      </div>
      {step && (
        <ConfirmStep
          what={step}
          onConfirm={() => change(step === 'close' ? { play: 'end' } : { dueAt: Date.now() + DAY_MS })}
          onClose={() => setStep(undefined)}
        />
      )}
    </Page>
  );
}

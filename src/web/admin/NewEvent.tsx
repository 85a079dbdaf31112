import { useState, type ReactNode } from 'react';
import { CalendarPlus } from 'lucide-react';
import { useLocation } from 'wouter';
import { addDays } from '#core/calendar.ts';
import type { Failure } from '#core/result.ts';
import { DealPicker } from '../deal/DealPicker.tsx';
import type { ChosenDeal } from '../deal/setup.ts';
import { Labelled } from '../decks/Labelled.tsx';
import { call } from '../online/client.ts';
import { today } from '../shell/today.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { useExplanation } from './refusals.ts';
import { useText } from './text.ts';

const STARTS = ['now', 'later'] as const;
const USUAL_DAYS = 3;

export function NewEvent(): ReactNode {
  const t = useText();
  const explain = useExplanation();
  const [, navigate] = useLocation();
  const [start, setStart] = useState<(typeof STARTS)[number]>('now');
  const [times, setTimes] = useState(() => ({
    from: `${addDays(today(), 1)}T08:00`,
    until: `${addDays(today(), USUAL_DAYS)}T20:00`,
  }));
  const [state, setState] = useState<Failure | 'busy'>();
  const startsAt = start === 'now' ? undefined : new Date(times.from).getTime();
  const endsAt = new Date(times.until).getTime();
  const hasTimes = endsAt > 0 && (startsAt ?? 1) > 0;

  async function make({ gameId: game, content, options }: ChosenDeal): Promise<void> {
    setState('busy');
    const body = { game, subjectId: content.subject.id, options, startsAt, endsAt };
    const answer = await call('POST /api/admin/events', { body });
    if (answer.ok) navigate('/', { replace: true });
    else setState(answer);
  }

  const timeField = (name: keyof typeof times): ReactNode => (
    <Labelled label={t(`events.${name}`)}>
      <input
        type="datetime-local"
        className="field"
        value={times[name]}
        onChange={({ target }) => setTimes({ ...times, [name]: target.value })}
      />
    </Labelled>
  );

  return (
    <>
      <div>
        <h2 className="text-2xl">{t('events.new')}</h2>
        <p className="text-soft">{t('events.advice')}</p>
      </div>
      <DealPicker builtInOnly>
        {(deal) => (
          <>
            <Choice
              label={t('events.start')}
              value={start}
              options={STARTS.map((value) => ({ value, label: t(`events.start.${value}`) }))}
              onChange={setStart}
            />
            <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
              {start === 'later' && timeField('from')}
              {timeField('until')}
            </div>
            {typeof state === 'object' && (
              <p role="alert" className="font-bold text-bad">
                {explain(state)}
              </p>
            )}
            <div className="flex flex-wrap gap-2 *:grow">
              <LinkButton look="outline" to="/">
                {t('cancel')}
              </LinkButton>
              <Button
                icon={CalendarPlus}
                disabled={!deal || !hasTimes || state === 'busy'}
                onClick={() => deal && void make(deal)}
              >
                {t('events.make')}
              </Button>
            </div>
          </>
        )}
      </DealPicker>
    </>
  );
}

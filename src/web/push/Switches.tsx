import type { ReactNode } from 'react';
import { AlarmClock, Swords, Trophy, UserPlus, Zap, type LucideIcon } from 'lucide-react';
import type { PushKind } from '#api/push.ts';
import { MINUTE_MS } from '#core/calendar.ts';
import { Toggle } from '../ui/Toggle.tsx';
import { useText } from './text.ts';
import type { Wishes } from './wishes.ts';

const KINDS: [PushKind, LucideIcon][] = [
  ['friends', UserPlus],
  ['challenges', Swords],
  ['matches', Zap],
  ['events', Trophy],
  ['reminder', AlarmClock],
];

const clockOf = (minute: number): string => new Date(minute * MINUTE_MS).toISOString().slice(11, 16);

interface Props {
  wishes: Wishes;
  /** Without it the list only shows what there is to hear of. */
  onChange?(wishes: Wishes): void;
}

export function Switches({ wishes: { switches, reminderMinute }, onChange }: Props): ReactNode {
  const t = useText();
  return (
    <section className="panel flex flex-col gap-3 p-4">
      <h2 className="text-lg">{t(onChange ? 'kinds' : 'kinds.preview')}</h2>
      {KINDS.map(([kind, Icon]) => (
        <div key={kind} className="flex items-center gap-3">
          <Icon size={24} className="shrink-0 text-accent-ink" />
          {onChange ? (
            <Toggle
              label={t(kind)}
              hint={t(`${kind}.hint`)}
              on={switches[kind]}
              onChange={(on) => onChange({ switches: { ...switches, [kind]: on }, reminderMinute })}
            />
          ) : (
            <p className="font-bold">
              {t(kind)}
              <span className="block text-sm font-semibold text-soft">{t(`${kind}.hint`)}</span>
            </p>
          )}
        </div>
      ))}
      {onChange && switches.reminder && (
        <label className="flex items-center justify-between gap-3 pl-9 font-bold">
          {t('reminder.time')}
          <input
            type="time"
            required
            className="field w-40 shrink-0"
            defaultValue={clockOf(reminderMinute)}
            onChange={({ target }) =>
              target.value && onChange({ switches, reminderMinute: Math.floor(target.valueAsNumber / MINUTE_MS) })
            }
          />
        </label>
      )}
    </section>
  );
}

import type { ReactNode } from 'react';
import { CirclePlay, Clapperboard } from 'lucide-react';
import { Link } from 'wouter';
import type { RunHeader } from '#core/run-record.ts';
import { useFormat } from '../i18n/format.ts';
import { runPath } from '../play/run-path.ts';
import { RunLabel } from '../play/RunLabel.tsx';
import { titleLanguage } from '../play/title-language.ts';
import { tileOf } from '../registry.ts';
import { TrustLabel } from '../sync/Trust.tsx';
import { IconLink } from '../ui/Button.tsx';
import { useText } from './text.ts';

function RunRow({ run }: { run: RunHeader }): ReactNode {
  const t = useText();
  const format = useFormat();
  const tile = tileOf(run.game);
  return (
    <Link
      to={`~${runPath(run)}`}
      className="panel pressable flex min-w-0 grow items-center gap-2.5 rounded-2xl p-2 pr-3"
    >
      <img src={tile?.art} alt={tile?.name} className="size-11 sm:size-14 shrink-0 rounded-xl object-cover" />
      <span className="min-w-0 grow leading-tight">
        <span lang={titleLanguage(run)} className="line-clamp-2 font-bold">
          {run.subject.title}
        </span>
        <span className="block text-sm text-soft">
          <RunLabel run={run} />
        </span>
        <span className="block text-xs text-soft">{format.dateTime(run.startedAt)}</span>
        {run.outcome && <TrustLabel runId={run.id} />}
      </span>
      {run.outcome ? (
        <span className="font-display text-xl font-extrabold sm:text-2xl">
          <span className="sr-only">{t('score')} </span>
          {format.number(run.outcome.score)}
        </span>
      ) : (
        <span className="flex shrink-0 items-center gap-1 font-bold text-accent-ink">
          <CirclePlay size={20} />
          {t('resume')}
        </span>
      )}
    </Link>
  );
}

export function RunList({ runs }: { runs: readonly RunHeader[] }): ReactNode {
  const t = useText();
  return (
    <ul className="flex flex-col gap-2">
      {runs.map((run) => (
        <li key={run.id} className="flex items-center gap-2">
          <RunRow run={run} />
          {run.outcome && (
            <IconLink icon={Clapperboard} label={t('watch', { title: run.subject.title })} to={`~/watch/${run.id}`} />
          )}
        </li>
      ))}
    </ul>
  );
}

import { use, useState, type ReactNode } from 'react';
import { Clapperboard, ImageUp, Swords } from 'lucide-react';
import { Link } from 'wouter';
import { duelVerdict } from '#core/rules.ts';
import type { FinishedRun, RunFile } from '#core/run-record.ts';
import { loadText } from '../i18n/text.ts';
import { Boundary } from '../shell/Boundary.tsx';
import { Button, LinkButton } from '../ui/Button.tsx';
import { useOpenedLinks } from './opened.ts';
import { ShareDialog } from './ShareDialog.tsx';
import { useText } from './text.ts';
import { useTurnAt } from './turn.ts';

function Verdicts({ record }: { record: FinishedRun }): ReactNode {
  const t = useText();
  const turnAt = useTurnAt(record.game);
  const answered = useOpenedLinks().filter((link) => {
    const turn = link.game === record.game && !link.isOwn ? turnAt(link) : undefined;
    return turn && 'run' in turn && turn.run.id === record.id;
  });
  return answered.map((link) => {
    const verdict = duelVerdict(record.outcome.rank, link.rank);
    const alias = link.sharer?.alias ?? t('someone');
    return (
      <Link
        key={link.key}
        to={`~/share/${link.key}`}
        className={`panel pressable flex animate-rise items-center gap-3 px-4 py-2 ${verdict === 'won' ? 'border-gold' : ''}`}
      >
        <Swords size={28} className="shrink-0 text-accent-ink" />
        <span className="min-w-0">
          <span className="block font-display text-xl leading-tight font-bold">
            {t(`headline.${verdict}`, { alias })}
          </span>{' '}
          <span className="block text-sm text-soft">
            {t('scores', { mine: record.outcome.score, theirs: link.mark.score })}
          </span>
        </span>
      </Link>
    );
  });
}

interface Props {
  record: FinishedRun;
  unit: string;
  /** More for the row of actions. */
  children: ReactNode;
}

/** Under a run's score: how it did against a link, and the ways to share it and to watch it. */
export default function OnResults({ record, unit, children }: Props): ReactNode {
  const t = useText();
  const [isSharing, setSharing] = useState(false);
  // Fetched now, since over plain HTTP the network may be gone by the time that they are needed.
  use(loadText('online'));
  return (
    <>
      <Verdicts record={record} />
      <div className="panel flex">
        <Button look="quiet" icon={ImageUp} onClick={() => setSharing(true)}>
          {t('open')}
        </Button>
        <LinkButton look="quiet" icon={Clapperboard} to={`~/watch/${record.id}`}>
          {t('watch')}
        </LinkButton>
        {children}
      </div>
      {isSharing && (
        <Boundary quiet>
          {/* The results are always of a whole file, with its log and its content. */}
          <ShareDialog run={record as RunFile & FinishedRun} unit={unit} onClose={() => setSharing(false)} />
        </Boundary>
      )}
    </>
  );
}

import { useEffect, type ReactNode } from 'react';
import { Bot } from 'lucide-react';
import { Chip } from '../ui/Chip.tsx';
import { Toggle } from '../ui/Toggle.tsx';
import { askWhetherOffered, keep, useModelQuestions } from './model-questions.ts';
import { useText } from './text.ts';

/** Shown only where the server has a model. */
export function ModelChoice({ ready, writing }: { ready: number; writing: boolean }): ReactNode {
  const t = useText();
  const { offered, chosen } = useModelQuestions();
  useEffect(() => void askWhetherOffered(), []);
  if (!offered) return null;
  const status = [ready > 0 && t('model.ready', { count: ready }), writing && t('model.writing')].filter(Boolean);
  return (
    <div className="panel flex flex-col gap-2 rounded-2xl p-3">
      <Toggle label={t('model.choice')} hint={t('model.hint')} on={chosen} onChange={(on) => keep({ chosen: on })} />
      {chosen && (
        <p className="flex items-center gap-2 text-sm font-bold text-accent-ink">
          <Bot size={20} className={`shrink-0 ${writing ? 'animate-pulse' : ''}`} />
          {status.join(' ') || t('model.none')}
        </p>
      )}
    </div>
  );
}

export function ModelMark(): ReactNode {
  return <Chip icon={Bot}>{useText()('model.mark')}</Chip>;
}

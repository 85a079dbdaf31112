import { Suspense, type ComponentProps, type ReactNode } from 'react';
import { Confirm } from '../ui/Confirm.tsx';
import { useTeamRefusalText, type Finish } from './actions.ts';
import { useText } from './text.ts';

const LONGEST_TYPED = 100;

export type Question = Pick<
  ComponentProps<typeof Confirm<unknown>>,
  'title' | 'text' | 'action' | 'look' | 'children' | 'run'
> & {
  /** What is announced afterwards. */
  done: string;
};

export function Asking({
  question: { done, ...question },
  finish,
  onClose,
}: {
  question: Question;
  finish: Finish;
  onClose(): void;
}): ReactNode {
  const explain = useTeamRefusalText();
  return (
    <Suspense>
      <Confirm {...question} explain={explain} onDone={() => finish(done)} onClose={onClose} />
    </Suspense>
  );
}

export function NameField({ name }: { name?: string }): ReactNode {
  const t = useText();
  return (
    <label className="block text-sm font-bold text-soft">
      {t('name')}
      <input
        required
        name="name"
        defaultValue={name}
        maxLength={LONGEST_TYPED}
        autoComplete="off"
        className="field mt-1 text-base"
      />
    </label>
  );
}

export const nameIn = (form: FormData): { name: string } => ({ name: String(form.get('name')) });

import { useState, type ReactNode } from 'react';
import type { Failure, Result } from '#core/result.ts';
import { useRefusalText } from '../online/refusals.ts';
import { useText } from '../online/text.ts';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';

interface Props<Value> {
  title: string;
  /** What will happen. */
  text?: string;
  /** The button's label. */
  action: string;
  look?: 'primary' | 'danger';
  /** Fields, which the action reads from the form. */
  children?: ReactNode;
  run(form: FormData): Promise<Result<Value>>;
  /** Words for the action's own refusals. */
  explain?(refusal: Failure): string | undefined;
  onDone(value: Value): void;
  onClose(): void;
}

/** Asks before it calls the server, and stays open with the reason if that is refused. */
export function Confirm<Value>(props: Props<Value>): ReactNode {
  const { title, text, action, look = 'danger', children, run, explain, onDone, onClose } = props;
  const t = useText();
  const refusalText = useRefusalText();
  const [state, setState] = useState<Failure | 'busy'>();

  async function submit(form: FormData): Promise<void> {
    if (state === 'busy') return;
    setState('busy');
    const answer = await run(form);
    if (!answer.ok) return setState(answer);
    onClose();
    onDone(answer.value);
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className="flex flex-col gap-3"
        aria-busy={state === 'busy'}
        onSubmit={(event) => {
          event.preventDefault();
          void submit(new FormData(event.currentTarget));
        }}
      >
        {text && <p className="text-center text-soft">{text}</p>}
        {children}
        {typeof state === 'object' && (
          <p role="alert" className="text-center font-bold text-bad">
            {explain?.(state) ?? refusalText(state)}
          </p>
        )}
        <div className="flex flex-wrap gap-2 *:grow">
          <Button look="outline" onClick={onClose}>
            {t('cancel')}
          </Button>
          <Button type="submit" look={look}>
            {action}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

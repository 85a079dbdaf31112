import type { ReactNode } from 'react';
import { CloudOff, LogIn, RotateCw, Server } from 'lucide-react';
import { useFormat } from '../i18n/format.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Empty } from '../ui/Empty.tsx';
import { Loading } from '../ui/Loading.tsx';
import { useRefusalText } from './refusals.ts';
import type { Remote } from './remote.ts';
import { HAS_SERVER } from './server-address.ts';
import { useText } from './text.ts';

interface Props<Value> {
  remote: Remote<Value>;
  children(value: Value): ReactNode;
}

function Remedy({ refusal, reload }: Pick<Remote<unknown>, 'refusal' | 'reload'>): ReactNode {
  const t = useText();
  if (!HAS_SERVER)
    return (
      <LinkButton look="outline" icon={Server} to="~/settings#server">
        {t('chooseServer')}
      </LinkButton>
    );
  return refusal?.code === 'unauthorized' ? (
    <LinkButton icon={LogIn} to="~/account">
      {t('signIn')}
    </LinkButton>
  ) : (
    <Button look="outline" icon={RotateCw} onClick={reload}>
      {t('retry')}
    </Button>
  );
}

/** Draws what the server answered. Until then it waits or says what is needed, and it marks an answer that is stale. */
export function RemoteView<Value>({ remote: { value, at = 0, refusal, reload }, children }: Props<Value>): ReactNode {
  const t = useText();
  const format = useFormat();
  const refusalText = useRefusalText();
  const remedy = <Remedy refusal={refusal} reload={reload} />;
  if (value === undefined)
    return refusal ? (
      <Empty icon={CloudOff} text={refusalText(refusal)}>
        {remedy}
      </Empty>
    ) : (
      <Loading />
    );
  return (
    <>
      {refusal && (
        <output className="panel flex flex-wrap items-center gap-3 px-4 py-2 text-sm text-soft">
          <span className="flex-1 basis-48">
            {t('stale', { time: format.dateTime(at) })} {refusalText(refusal)}
          </span>
          {remedy}
        </output>
      )}
      {children(value)}
    </>
  );
}

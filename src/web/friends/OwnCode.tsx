import { useState, type ReactNode } from 'react';
import { Check, Share2 } from 'lucide-react';
import { announce } from '../feedback/announcer.ts';
import { linkForOthers } from '../online/server-address.ts';
import { useSession } from '../online/session.ts';
import { Button } from '../ui/Button.tsx';
import { share, type Way } from '../ui/share.ts';
import { useText } from './text.ts';

/** How others find this player. */
export function OwnCode({ code, site }: { code: string; site?: string }): ReactNode {
  const t = useText();
  const alias = useSession((session) => session?.player.alias) ?? '';
  const [way, setWay] = useState<Way>();
  const link = linkForOthers(`/friends/add/${code}`, site);
  async function onShare(): Promise<void> {
    const taken = await share(link);
    setWay(taken);
    if (taken === 'clipboard') announce(t('copied'));
  }
  return (
    <section className="panel flex flex-wrap items-center gap-x-3 gap-y-2 border-accent/60 bg-linear-to-br from-accent/15 to-transparent px-4 py-3">
      <div className="min-w-0 flex-1 basis-40">
        <h2 className="font-sans text-sm font-bold text-soft">{t('ownCode')}</h2>
        <p data-friend-code className="font-display text-2xl leading-tight font-extrabold tracking-wider select-all">
          {code}
        </p>
        <p className="text-sm text-soft">{t('ownAlias', { alias })}</p>
      </div>
      <Button look="outline" icon={way === 'clipboard' ? Check : Share2} onClick={onShare}>
        {t(way === 'clipboard' ? 'copied' : 'share')}
      </Button>
      {way === 'by hand' && (
        <label className="basis-full text-sm text-soft">
          {t('copyByHand')}
          <input readOnly value={link} onFocus={(event) => event.target.select()} className="field mt-1" />
        </label>
      )}
    </section>
  );
}

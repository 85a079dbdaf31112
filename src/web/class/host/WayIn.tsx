import { useMemo, useState, type ReactNode } from 'react';
import { CircleHelp, Lock } from 'lucide-react';
import { encode } from 'uqr';
import { Select } from '../../decks/Labelled.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useText } from '../text.ts';
import type { Host } from './Hosting.tsx';

/** A browser finds its way without the scheme, and pupils have less to type. */
export const typedAddress = (address: string): string => `${address.replace(/^https?:\/\//, '')}/join`;

/** In two halves. */
export function Code({ code, className = '' }: { code: string; className?: string }): ReactNode {
  return (
    <span
      data-code={code}
      translate="no"
      className={`inline-flex gap-[0.25em] font-display leading-none font-extrabold tracking-wider text-accent-ink ${className}`}
    >
      <span>{code.slice(0, code.length / 2)}</span>
      <span>{code.slice(code.length / 2)}</span>
    </span>
  );
}

export function Qr({ link, label, className }: { link: string; label?: string; className: string }): ReactNode {
  const t = useText();
  const { size, path } = useMemo(() => {
    const { data } = encode(link, { border: 3 });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size: data.length, path: squares.join('') };
  }, [link]);
  return (
    <svg
      role="img"
      aria-label={label ?? t('qr')}
      viewBox={`0 0 ${size} ${size}`}
      className={`shrink-0 rounded-2xl bg-white ${className}`}
    >
      <path d={path} fill="#000" shapeRendering="crispEdges" />
    </svg>
  );
}

function Help({ host: { hosted, address = '', chooseAddress }, onClose }: { host: Host; onClose(): void }): ReactNode {
  const t = useText();
  return (
    <Dialog wide title={t('help')} onClose={onClose}>
      {hosted.addresses.length > 1 && (
        <Select
          label={t('help.choose')}
          value={address}
          options={hosted.addresses.map((each) => [each, each])}
          onChange={chooseAddress}
        />
      )}
      <ol className="grid grid-cols-1 gap-3 text-left md:grid-cols-2">
        {(['network', 'firewall', 'isolation', 'address'] as const).map((topic) => (
          <li key={topic} className="panel rounded-2xl px-4 py-3">
            <h3 className="text-lg">{t(`help.${topic}`)}</h3>
            <p className="text-sm text-soft">{t(`help.${topic}.text`)}</p>
          </li>
        ))}
      </ol>
      <Button className="shrink-0" onClick={onClose}>
        {t('done')}
      </Button>
    </Dialog>
  );
}

/** The address, the code and the QR code, with help for when they do not work. */
export function WayIn({ host, children }: { host: Host; children?: ReactNode }): ReactNode {
  const t = useText();
  const { address, link, hosted, room } = host;
  const [isHelping, setHelping] = useState(false);
  return (
    <section
      aria-label={t('wayIn')}
      className="panel @container flex flex-col items-center justify-center gap-2 border-accent/60 bg-linear-to-br from-accent/20 to-transparent px-4 pt-4 pb-2 text-center"
    >
      {address ? (
        <p className="max-w-full text-lg leading-tight text-soft">
          {t('goTo')}
          <span translate="no" className="block font-display text-[1.75rem] font-extrabold wrap-anywhere text-ink">
            {typedAddress(address)}
          </span>
        </p>
      ) : (
        <p className="text-gold">{t('noAddress')}</p>
      )}
      <p className="flex flex-col items-center gap-1 text-lg text-soft">
        {room.locked ? (
          <span className="flex items-center gap-1.5 text-gold">
            <Lock className="size-5" /> {t('isLocked')}
          </span>
        ) : (
          t('typeCode')
        )}
        <Code code={hosted.code} className="text-[min(4.5rem,17.5cqw)]" />
      </p>
      {link && <Qr link={link} className="size-64" />}
      {children}
      <Button look="plain" icon={CircleHelp} aria-haspopup="dialog" onClick={() => setHelping(true)}>
        {t('help')}
      </Button>
      {isHelping && <Help host={host} onClose={() => setHelping(false)} />}
    </section>
  );
}

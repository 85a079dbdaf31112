import { useEffect, useRef, type ReactNode } from 'react';
import { Bell, BellOff, BellRing, LockOpen, MonitorX, Smartphone, SquarePlus, type LucideIcon } from 'lucide-react';
import type { Obstacle } from './support.ts';
import { useText } from './text.ts';

type Name = Obstacle | 'on' | 'off';

const ICONS: Record<Name, LucideIcon> = {
  phoneApp: Smartphone,
  insecure: LockOpen,
  install: SquarePlus,
  unsupported: MonitorX,
  denied: BellOff,
  off: Bell,
  on: BellRing,
};

/** Where this device stands. Its children say what can be done. */
export function State({ name, children }: { name: Name; children?: ReactNode }): ReactNode {
  const t = useText();
  const Icon = ICONS[name];
  const look =
    name === 'on' ? 'bg-linear-to-br from-accent to-accent-end text-on-accent' : 'border-2 border-edge text-accent-ink';
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(name);
  // The button that changed the state has gone, and the focus with it.
  useEffect(() => {
    if (shown.current !== name) heading.current?.focus();
    shown.current = name;
  }, [name]);
  return (
    <section className="panel flex flex-col gap-3 p-4">
      <div className="flex items-center gap-4">
        <span className={`grid size-14 shrink-0 place-items-center rounded-2xl ${look}`}>
          <Icon size={30} />
        </span>
        <div>
          <h2 ref={heading} tabIndex={-1} className="text-xl">
            {t(name)}
          </h2>
          <p className="text-soft">{t(`${name}.hint`)}</p>
        </div>
      </div>
      {children}
    </section>
  );
}

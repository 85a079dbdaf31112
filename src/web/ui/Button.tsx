import type { ComponentProps, ReactNode } from 'react';
import type { LucideIcon } from 'lucide-react';
import { Link } from 'wouter';

const LOOKS = {
  primary: 'bg-linear-to-br from-accent to-accent-end text-on-accent shadow-lg shadow-accent-end/20',
  outline: 'border-2 border-edge text-ink',
  danger: 'border-2 border-bad text-bad',
  plain: 'text-accent-ink',
  /** One of a row of lesser actions, with its icon above. */
  quiet: 'min-h-15 flex-auto flex-col gap-0.5! px-1! text-sm! text-ink *:text-accent-ink',
};

interface Look {
  look?: keyof typeof LOOKS;
  icon?: LucideIcon;
  big?: boolean;
  className?: string;
  children: ReactNode;
}

function classesOf({ look = 'primary', big, className = '' }: Omit<Look, 'children'>): string {
  const size = big ? 'min-h-14 px-6 text-xl text-balance' : 'min-h-11 px-4 text-base';
  return `pressable inline-flex items-center justify-center gap-2 rounded-2xl py-1 text-center font-display leading-tight font-bold disabled:opacity-45 disabled:shadow-none ${size} ${LOOKS[look]} ${className}`;
}

export function Button({
  look,
  icon: Icon,
  big,
  className,
  children,
  ...rest
}: Look & ComponentProps<'button'>): ReactNode {
  return (
    <button type="button" className={classesOf({ look, big, className })} {...rest}>
      {Icon && <Icon size={20} className="shrink-0" />}
      {children}
    </button>
  );
}

/** `to` is relative to the section. Start it with `~` for an address from the site's root. */
export function LinkButton({
  to,
  replace,
  icon: Icon,
  children,
  ...look
}: Look & { to: string; replace?: boolean }): ReactNode {
  return (
    <Link to={to} replace={replace} className={classesOf(look)}>
      {Icon && <Icon size={20} className="shrink-0" />}
      {children}
    </Link>
  );
}

const ICON_CLASSES =
  'pressable grid size-11 shrink-0 place-items-center rounded-2xl border border-line bg-surface text-ink aria-disabled:opacity-40';

interface IconProps {
  icon: LucideIcon;
  label: string;
}

/** A disabled one keeps the focus, since an arrow at the end of its range has just been pressed. */
export function IconButton({
  icon: Icon,
  label,
  disabled,
  onClick,
  ...rest
}: IconProps & ComponentProps<'button'>): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
      className={ICON_CLASSES}
      {...rest}
    >
      <Icon size={22} />
    </button>
  );
}

export function IconLink({ icon: Icon, label, to }: IconProps & { to: string }): ReactNode {
  return (
    <Link to={to} aria-label={label} title={label} className={ICON_CLASSES}>
      <Icon size={22} />
    </Link>
  );
}

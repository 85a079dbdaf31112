import type { ReactNode } from 'react';
import { Award, Newspaper, Shield, Shirt, Wrench } from 'lucide-react';
import { Link } from 'wouter';
import { useSession } from '../online/session.ts';
import { useText } from './text.ts';

const PLACES = [
  ['achievements', Award, '~/progress/achievements'],
  ['cosmetics', Shirt, '~/progress/cosmetics'],
  ['teams', Shield, '~/teams'],
  ['feed', Newspaper, '~/feed'],
] as const;
const ADMIN = ['admin', Wrench, '~/admin'] as const;

export function Places(): ReactNode {
  const t = useText();
  const isAdmin = useSession((session) => session?.player.role === 'admin');
  return (
    <nav aria-label={t('places')} className="grid grid-cols-2 gap-2">
      {[...PLACES, ...(isAdmin ? [ADMIN] : [])].map(([place, Icon, to]) => (
        <Link
          key={place}
          to={to}
          className="panel pressable flex min-h-12 items-center gap-2 rounded-2xl px-3 leading-tight font-bold last:odd:col-span-2"
        >
          <Icon size={22} className="shrink-0 text-accent-ink" />
          {t(`place.${place}`)}
        </Link>
      ))}
    </nav>
  );
}

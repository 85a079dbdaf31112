import type { ReactNode } from 'react';
import {
  Award,
  BadgeCheck,
  BookOpen,
  BookOpenText,
  Brain,
  CalendarCheck,
  CalendarDays,
  CalendarHeart,
  Castle,
  Crosshair,
  Crown,
  Dices,
  Eye,
  Flame,
  Footprints,
  Gauge,
  Globe,
  GraduationCap,
  Handshake,
  HardHat,
  Infinity as Endless,
  Landmark,
  Languages,
  Lightbulb,
  Medal,
  MoonStar,
  Mountain,
  Newspaper,
  Rocket,
  Shield,
  ShieldCheck,
  Sparkles,
  Star,
  Sunrise,
  Sword,
  Swords,
  Trophy,
  Users,
  Waves,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import { achievementById } from '#progress/achievements.ts';
import { useNames } from './text.ts';

const ICONS: Record<string, LucideIcon> = {
  'first-steps': Footprints,
  'all-rounder': Dices,
  'first-perfect-round': BadgeCheck,
  'streak-master': Zap,
  unstoppable: Rocket,
  'quick-learner': Lightbulb,
  'know-it-all': Brain,
  polyglot: Languages,
  'warming-up': Flame,
  'week-strong': CalendarCheck,
  'iron-habit': CalendarHeart,
  'night-owl': MoonStar,
  'early-bird': Sunrise,
  'rising-star': Sparkles,
  veteran: Mountain,
  'open-book': BookOpen,
  bookworm: BookOpenText,
  scholar: GraduationCap,
  'deep-dive': Waves,
  regular: CalendarDays,
  'good-company': Handshake,
  'social-butterfly': Users,
  duellist: Sword,
  rival: Swords,
  'on-the-podium': Medal,
  'event-champion': Crown,
  'three-stars': Star,
  'top-grade': Trophy,
  'site-manager': HardHat,
  bullseye: Crosshair,
  historian: Landmark,
  'daily-reader': Newspaper,
  'odd-spotter': Eye,
  'no-safety-net': Gauge,
  'long-haul': Endless,
  globetrotter: Globe,
  defender: Shield,
  untouched: ShieldCheck,
  conqueror: Castle,
};

const HUES: Record<string, number> = {
  play: 28,
  habit: 350,
  study: 150,
  together: 205,
  'this-or-that': 48,
  whenabouts: 300,
  oddyssey: 182,
  'tower-defense': 100,
};

interface Props {
  id: string;
  locked?: boolean;
  className?: string;
}

/** A picture alone: put the name beside it. */
export function AchievementBadge({ id, locked, className = 'size-12' }: Props): ReactNode {
  const Icon = ICONS[id] ?? Award;
  const hue = HUES[achievementById(id)?.group ?? ''] ?? 260;
  const [rim, face, ink] = locked
    ? ['var(--edge)', 'var(--raised)', 'var(--edge)']
    : [`hsl(${hue} 75% 42%)`, `hsl(${hue} 95% 70%)`, `hsl(${hue} 80% 13%)`];
  return (
    <svg aria-hidden viewBox="0 0 48 48" className={`shrink-0 ${className}`}>
      <path
        d="M24 3l18 10.5v21L24 45 6 34.5v-21z"
        fill={face}
        stroke={rim}
        strokeWidth={locked ? 1.5 : 4}
        strokeLinejoin="round"
      />
      {!locked && <path d="M24 5.5l15.8 9.2L8.2 30V14.7z" fill="#fff" opacity={0.3} />}
      <Icon x={13} y={13} size={22} color={ink} strokeWidth={2.4} />
    </svg>
  );
}

/** In the player's language. It suspends until the texts are here. */
export function AchievementName({ id }: { id: string }): ReactNode {
  const t = useNames();
  return t(achievementById(id) ? `name.${id}` : 'anAchievement');
}

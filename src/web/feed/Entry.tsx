import { Fragment, type ReactNode } from 'react';
import { CalendarDays, Swords, type LucideIcon } from 'lucide-react';
import { Link } from 'wouter';
import type { FeedEntry } from '#api/feed.ts';
import { itemAt } from '#core/lists.ts';
import { Avatar } from '../friends/Avatar.tsx';
import { useFormat } from '../i18n/format.ts';
import { useNamespace } from '../i18n/text.ts';
import { useSession } from '../online/session.ts';
import { titleLanguage } from '../play/title-language.ts';
import { AchievementBadge, AchievementName } from '../progress/AchievementBadge.tsx';
import { tileOf } from '../registry.ts';
import { useText } from './text.ts';

const MOST_BADGES = 3;

type Of<Kind extends FeedEntry['kind']> = { entry: Extract<FeedEntry, { kind: Kind }> };

interface CardProps {
  entry: FeedEntry;
  /** Where the reader can do the same. */
  to: string;
  headline: string;
  prize: ReactNode;
  children: ReactNode;
}

function Card({ entry: { player, at }, to, headline, prize, children }: CardProps): ReactNode {
  const format = useFormat();
  return (
    <li className="animate-rise">
      <Link to={to} className="panel pressable flex items-center gap-3 rounded-2xl px-3 py-2.5">
        <Avatar player={player} />
        <span className="min-w-0 grow leading-tight">
          <span className="block font-extrabold">{headline}</span>{' '}
          <span className="block text-sm text-accent-ink">{children}</span>{' '}
          <span className="text-xs text-soft">{format.time(at)}</span>
        </span>{' '}
        {prize}
      </Link>
    </li>
  );
}

function Token({ icon: Icon, colour }: { icon: LucideIcon; colour: string }): ReactNode {
  return (
    <span className={`grid size-12 shrink-0 place-items-center rounded-2xl text-black ${colour}`}>
      <Icon size={26} />
    </span>
  );
}

function playedOn({ game, subject }: Of<'best' | 'challenge' | 'event'>['entry'], ...more: string[]): ReactNode {
  return (
    <>
      <span lang="en">{tileOf(game)?.name}</span>
      {subject && <span lang={titleLanguage({ game, subject })}> · {subject.title}</span>}
      {more.map((words) => words && ` · ${words}`)}
    </>
  );
}

function Best({ entry }: Of<'best'>): ReactNode {
  const { player, game, subject, score, division, timeFactor } = entry;
  const t = useText();
  const format = useFormat();
  const inGame = useNamespace(game);
  const modes = division ? division.split(',').map((token) => inGame(`division.${token}`)) : [];
  const board = new URLSearchParams({
    scope: subject?.id ?? '',
    mode: division,
    time: `${timeFactor}`,
    among: 'friends',
  });
  return (
    <Card
      entry={entry}
      to={`~/boards/${game}?${board}`}
      headline={t('best', { alias: player.alias })}
      prize={<span className="shrink-0 font-display text-2xl font-extrabold text-gold">{format.number(score)}</span>}
    >
      {playedOn(entry, ...modes, timeFactor === 1 ? '' : t('extraTime', { factor: timeFactor }))}
    </Card>
  );
}

function Challenge({ entry }: Of<'challenge'>): ReactNode {
  const { player, rival, verdict } = entry;
  const t = useText();
  const ownId = useSession((session) => session?.player.id);
  const against = rival?.id === ownId ? 'you' : 'rival';
  return (
    <Card
      entry={entry}
      to={`~/challenges/new?friend=${player.id}`}
      headline={t(`${verdict}.${rival ? against : 'someone'}`, { alias: player.alias, rival: rival?.alias ?? '' })}
      prize={<Token icon={Swords} colour="bg-rose-300" />}
    >
      {playedOn(entry)}
    </Card>
  );
}

function Achievements({ entry, together }: Of<'achievement'> & { together: readonly FeedEntry[] }): ReactNode {
  const t = useText();
  const ids = together.flatMap((one) => (one.kind === 'achievement' ? one.achievement : []));
  const badges = ids.slice(0, MOST_BADGES).map((id) => <AchievementBadge key={id} id={id} />);
  return (
    <Card
      entry={entry}
      to="~/progress/achievements"
      headline={t('achievement', { alias: entry.player.alias, count: ids.length })}
      prize={<span className="flex shrink-0 -space-x-7">{badges}</span>}
    >
      {ids.map((id, index) => (
        <Fragment key={id}>
          {index > 0 && ' · '}
          <AchievementName id={id} />
        </Fragment>
      ))}
    </Card>
  );
}

/** Entries with one key share a row: the achievements that a player earned at one moment. */
export const rowKeyOf = ({ id, kind, at, player }: FeedEntry): string =>
  kind === 'achievement' ? `${at} ${player.id}` : id;

export function Entry({ together }: { together: readonly FeedEntry[] }): ReactNode {
  const t = useText();
  const entry = itemAt(together, 0);
  const { alias } = entry.player;
  switch (entry.kind) {
    case 'best':
      return <Best entry={entry} />;
    case 'challenge':
      return <Challenge entry={entry} />;
    case 'achievement':
      return <Achievements entry={entry} together={together} />;
    case 'event':
      return (
        <Card
          entry={entry}
          to={`~/events/${entry.eventId}`}
          headline={t('event', { alias })}
          prize={<Token icon={CalendarDays} colour="bg-amber-300" />}
        >
          {playedOn(entry)}
        </Card>
      );
  }
}

import type { ComponentProps, ReactNode } from 'react';
import { RotateCw, Trophy, UserPlus } from 'lucide-react';
import type { BoardView, Place } from '#api/boards.ts';
import { useFormat } from '../i18n/format.ts';
import type { Remote } from '../online/remote.ts';
import { RemoteView } from '../online/RemoteView.tsx';
import { IconButton, LinkButton } from '../ui/Button.tsx';
import { Empty } from '../ui/Empty.tsx';
import { Ranking } from './Ranking.tsx';
import { useText } from './text.ts';

interface Props<Row extends Place> extends Omit<ComponentProps<typeof Ranking<Row>>, 'board'> {
  remote: Remote<BoardView<Row>>;
  amongFriends: boolean;
  emptyText: string;
  /** The way to get on the board. */
  invitation: ReactNode;
}

/** Where the reader stands, and when that was fetched. */
export function OwnRank({ remote, text, note }: { remote: Remote<unknown>; text: string; note?: string }): ReactNode {
  const t = useText();
  const format = useFormat();
  return (
    <div className="flex items-center gap-3">
      <p className="min-w-0 grow leading-tight">
        <output className="block font-display text-lg leading-tight font-extrabold text-accent-ink">{text}</output>
        <span className="text-xs text-soft">
          {note && `${note} · `}
          {t('asOf', { time: format.dateTime(remote.at ?? 0) })}
        </span>
      </p>
      <IconButton icon={RotateCw} label={t('refresh')} onClick={remote.reload} />
    </div>
  );
}

/** A board from the server, with the player's rank and the time that it is from. */
export function LiveBoard<Row extends Place>({
  remote,
  amongFriends,
  emptyText,
  invitation,
  ...look
}: Props<Row>): ReactNode {
  const t = useText();
  return (
    <RemoteView remote={remote}>
      {(board) => (
        <>
          <OwnRank
            remote={remote}
            text={board.own ? t('ownRank', { rank: board.own.rank, players: board.players }) : t('unranked')}
            note={board.own ? undefined : t('players', { count: board.players })}
          />
          {board.top.length === 0 ? (
            <Empty icon={Trophy} text={emptyText}>
              {invitation}
            </Empty>
          ) : (
            <>
              <Ranking board={board} {...look} />
              {!board.own && invitation}
            </>
          )}
          {amongFriends && (
            <LinkButton look="outline" icon={UserPlus} to="~/friends">
              {t('addFriends')}
            </LinkButton>
          )}
        </>
      )}
    </RemoteView>
  );
}

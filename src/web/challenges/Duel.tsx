import type { ReactNode } from 'react';
import { Check, Crown, Timer } from 'lucide-react';
import type { Challenge, Mark } from '#api/challenges.ts';
import { markOf } from '#api/mark.ts';
import type { PlayerCard } from '#api/values.ts';
import { Avatar } from '../friends/Avatar.tsx';
import { useFormat } from '../i18n/format.ts';
import { useSession } from '../online/session.ts';
import { useText as usePlayText } from '../play/text.ts';
import { Chip } from '../ui/Chip.tsx';
import type { Standing } from './stage.ts';
import { useText } from './text.ts';

interface SideProps {
  player: PlayerCard;
  name: string;
  mark?: Mark;
  hasPlayed?: boolean;
  hasWon: boolean;
}

function Side({ player, name, mark, hasPlayed, hasWon }: SideProps): ReactNode {
  const t = useText();
  const playText = usePlayText();
  const format = useFormat();
  return (
    <div className="flex min-w-0 flex-col items-center gap-1 text-center">
      <span className={`relative rounded-full p-1 ${hasWon ? 'bg-gold' : 'bg-line'}`}>
        <Avatar big player={player} />
        {hasWon && <Crown size={30} className="absolute -top-6 left-1/2 -ml-[15px] animate-pop fill-gold text-gold" />}
      </span>
      <h3 className="max-w-full text-lg">{name}</h3>
      {mark ? (
        <>
          <p className={`animate-pop font-display text-4xl leading-none font-extrabold ${hasWon ? 'text-gold' : ''}`}>
            {format.number(mark.score)}
          </p>
          <p className="text-sm text-soft">{t('right', { number: mark.right })}</p>
          {mark.timeFactor !== 1 && <Chip icon={Timer}>{playText('extraTime', { factor: mark.timeFactor })}</Chip>}
          {mark.endedEarly && <Chip>{playText('endedEarly')}</Chip>}
        </>
      ) : (
        <Chip icon={hasPlayed ? Check : undefined} tone={hasPlayed ? 'good' : 'plain'}>
          {t(hasPlayed ? 'hasPlayed' : 'notPlayed')}
        </Chip>
      )}
    </div>
  );
}

interface Props extends Pick<Standing, 'stage' | 'run'> {
  challenge: Pick<Challenge, 'other' | 'mine' | 'theirs' | 'otherHasPlayed'>;
}

/** The two players face to face. */
export function Duel({ challenge: { other, mine, theirs, otherHasPlayed }, stage, run }: Props): ReactNode {
  const t = useText();
  const me = useSession((session) => session?.player) ?? { id: '', alias: '' };
  return (
    <div className="grid grid-cols-[1fr_auto_1fr] items-start gap-1 pt-5">
      <Side player={me} name={t('you')} mark={mine ?? (run?.outcome && markOf(run.outcome))} hasWon={stage === 'won'} />
      <span aria-hidden className="mt-5 -rotate-6 font-display text-3xl font-extrabold text-accent-ink">
        VS
      </span>
      <Side player={other} name={other.alias} mark={theirs} hasPlayed={otherHasPlayed} hasWon={stage === 'lost'} />
    </div>
  );
}

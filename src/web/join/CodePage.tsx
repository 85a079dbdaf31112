import { useState, type FormEvent, type ReactNode } from 'react';
import { ArrowRight } from 'lucide-react';
import { Link, useLocation } from 'wouter';
import { CODE_LENGTHS, isCode, lettersIn } from '#api/class-room.ts';
import { refuse, type Failure } from '#core/result.ts';
import { Critter } from '../class/parts/Critter.tsx';
import { useClassRefusalText, useText as useClassText } from '../class/text.ts';
import { Listed, Problem } from '../friends/parts.tsx';
import { callAsVisitor } from '../online/client.ts';
import { tileOf } from '../registry.ts';
import { Button } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';
import { knockWith } from './knock.ts';
import { keepSeat, knockOf, useSeats } from './seats.ts';
import { useText } from './text.ts';

export function CodePage(): ReactNode {
  const t = useText();
  const inClass = useClassText();
  const refusalText = useClassRefusalText();
  const [, navigate] = useLocation();
  const seats = useSeats();
  // Kept as typed, since changing a field's text breaks an input method in mid-word.
  const [typed, setTyped] = useState('');
  const [isAsking, setAsking] = useState(false);
  const [refusal, setRefusal] = useState<Failure>();
  const code = lettersIn(typed);

  async function find(event: FormEvent): Promise<void> {
    event.preventDefault();
    setRefusal(undefined);
    setAsking(true);
    const found = isCode(code)
      ? await knockWith(knockOf(code), (body) => callAsVisitor('POST /api/classes/pupil/find', { body }))
      : refuse('no_such_code');
    setAsking(false);
    if (!found.ok) return setRefusal(found);
    keepSeat(found.value);
    navigate(`/${found.value.code}`);
  }

  return (
    <Page title={t('title')} back="~/">
      <form onSubmit={find} className="panel mx-auto flex w-full max-w-md flex-col gap-3 p-5">
        <div className="flex justify-center gap-2">
          {[5, 2, 6].map((seat) => (
            <div key={seat} className="class-bob" style={{ animationDelay: `${-seat * 400}ms` }}>
              <Critter who={{ seat }} className="size-16" />
            </div>
          ))}
        </div>
        <label className="flex flex-col gap-2 text-center font-display text-xl font-bold">
          {t('code')}
          <input
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            maxLength={CODE_LENGTHS.move + 4}
            autoCapitalize="characters"
            autoComplete="off"
            autoCorrect="off"
            spellCheck={false}
            enterKeyHint="go"
            aria-invalid={refusal?.code === 'no_such_code'}
            className={`field h-18 border-2 text-center text-4xl font-extrabold tracking-widest uppercase ${refusal ? 'animate-shake' : ''}`}
          />
        </label>
        <Problem text={refusalText(refusal)} />
        <Button big type="submit" icon={ArrowRight} disabled={isAsking || code.length < CODE_LENGTHS.class}>
          {t('next')}
        </Button>
        <p className="text-center text-sm text-soft">{t('code.hint')}</p>
      </form>
      <div className="mx-auto w-full max-w-md">
        <Listed title={t('yours')}>
          {seats.map((seat) => (
            <li key={seat.code}>
              <Link to={`/${seat.code}`} className="panel pressable flex items-center gap-3 rounded-2xl p-2">
                <img src={tileOf(seat.game)?.art} alt="" className="size-12 rounded-xl object-cover" />
                <span className="min-w-0">
                  <span className="block truncate font-display text-lg leading-tight font-bold">{seat.title}</span>
                  <span className="block text-sm text-soft">
                    {inClass(`kind.${seat.kind}`)} · {seat.code}
                  </span>
                </span>
              </Link>
            </li>
          ))}
        </Listed>
      </div>
    </Page>
  );
}

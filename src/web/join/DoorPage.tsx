import { useEffect, useState, type FormEvent, type ReactNode } from 'react';
import { Dices, DoorClosed, LogIn } from 'lucide-react';
import { Redirect, useSearchParams } from 'wouter';
import type { Door, Knock } from '#api/classes.ts';
import { itemAt } from '#core/lists.ts';
import type { Failure } from '#core/result.ts';
import { useVisit } from '../class/parts/use-visit.ts';
import { useClassRefusalText } from '../class/text.ts';
import { cue } from '../feedback/cues.ts';
import { Problem } from '../friends/parts.tsx';
import { callAsVisitor } from '../online/client.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Empty } from '../ui/Empty.tsx';
import { Loading } from '../ui/Loading.tsx';
import { Page } from '../ui/Page.tsx';
import { GameBanner } from './GameBanner.tsx';
import { knockWith, puzzleIn, withWork } from './knock.ts';
import { keepSeat, knockOf } from './seats.ts';
import { useText } from './text.ts';

function NameForm({ door, knock }: { door: Door; knock: Knock }): ReactNode {
  const t = useText();
  const refusalText = useClassRefusalText();
  const [name, setName] = useState('');
  const [rolls, setRolls] = useState(0);
  const [isJoining, setJoining] = useState(false);
  const [refusal, setRefusal] = useState<Failure>();

  function choose(wanted: string): void {
    setName(wanted);
    setRefusal(undefined);
  }
  function roll(): void {
    cue('tap');
    choose(itemAt(door.nicknames, rolls % door.nicknames.length));
    setRolls(rolls + 1);
  }
  async function join(event: FormEvent): Promise<void> {
    event.preventDefault();
    setJoining(true);
    const joined = await knockWith(knock, (sent) =>
      callAsVisitor('POST /api/classes/pupil/join', { body: { ...sent, name } }),
    );
    setJoining(false);
    if (!joined.ok) return setRefusal(joined);
    cue('right');
    keepSeat(joined.value);
  }

  return (
    <form onSubmit={join} className="mx-auto flex w-full max-w-md flex-col gap-3">
      <GameBanner game={door.game} title={door.title} />
      {door.namesAreGiven ? (
        <p className="text-center text-soft">{t('nameIsGiven')}</p>
      ) : (
        <>
          <label className="flex flex-col gap-2 text-center font-display text-xl font-bold">
            {t('nickname')}
            <input
              value={name}
              onChange={({ target }) => choose(target.value)}
              maxLength={100}
              autoComplete="off"
              spellCheck={false}
              enterKeyHint="go"
              className="field h-14 border-2 text-center text-2xl font-bold"
            />
          </label>
          <Button look="outline" icon={Dices} onClick={roll}>
            {t('roll')}
          </Button>
        </>
      )}
      <Problem text={refusalText(refusal)} />
      <Button big type="submit" icon={LogIn} disabled={isJoining || !(door.namesAreGiven || name.trim())}>
        {t('join')}
      </Button>
    </form>
  );
}

/** Between a code and a seat. */
export function DoorPage({ code }: { code: string }): ReactNode {
  const t = useText();
  const refusalText = useClassRefusalText();
  const [query] = useSearchParams();
  const [knock, setKnock] = useState(() => knockOf(code, query.get('pass')));
  const { value: door, refusal, reload } = useVisit(code, 'POST /api/classes/pupil/find', { body: knock });
  useEffect(() => door && keepSeat(door), [door]);
  const puzzle = puzzleIn(refusal);
  useEffect(() => {
    if (puzzle) void withWork(knock, puzzle).then(setKnock);
  }, [knock, puzzle]);
  if (door && door.code !== code) return <Redirect replace to={`/${door.code}`} />;

  const problem = refusalText(refusal?.code === 'invalid' ? { ...refusal, code: 'no_such_code' } : refusal);
  return (
    <Page title={t('title')} back="/">
      {door && !door.token && <NameForm door={door} knock={knock} />}
      {!door && (!problem || puzzle) && <Loading />}
      {!door && problem && !puzzle && (
        <Empty icon={DoorClosed} text={problem}>
          <Button onClick={reload}>{t('retry')}</Button>
          <LinkButton look="plain" to="/">
            {t('otherCode')}
          </LinkButton>
        </Empty>
      )}
    </Page>
  );
}

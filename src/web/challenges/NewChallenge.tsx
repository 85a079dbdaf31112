import { useState, type ReactNode } from 'react';
import { Send, UserPlus, Users } from 'lucide-react';
import { useLocation, useSearchParams } from 'wouter';
import type { PlayerCard } from '#api/values.ts';
import { hashContent } from '#core/hash.ts';
import { itemAt } from '#core/lists.ts';
import type { Failure } from '#core/result.ts';
import { DealPicker } from '../deal/DealPicker.tsx';
import type { ChosenDeal } from '../deal/setup.ts';
import { uploadContent } from '../deal/upload.ts';
import { cue } from '../feedback/cues.ts';
import { Avatar } from '../friends/Avatar.tsx';
import { Problem } from '../friends/parts.tsx';
import { call } from '../online/client.ts';
import { useRemote } from '../online/remote.ts';
import { RemoteView } from '../online/RemoteView.tsx';
import { randomId } from '../storage/ids.ts';
import { useRuns } from '../storage/runs.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Empty } from '../ui/Empty.tsx';
import { ActionBar, Page } from '../ui/Page.tsx';
import { keepChallenge } from './kept.ts';
import { useChallengeRefusalText } from './refusals.ts';
import { useText } from './text.ts';

function FriendChoice({
  friends,
  value,
  onChange,
}: {
  friends: PlayerCard[];
  value: string;
  onChange(id: string): void;
}): ReactNode {
  const t = useText();
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-bold text-soft">{t('opponent')}</legend>
      <div className="-m-1.5 flex gap-2 overflow-x-auto p-1.5">
        {friends.map((friend) => (
          <label
            key={friend.id}
            className="panel relative flex shrink-0 items-center gap-2 rounded-full border-2 p-1 pr-4 font-bold outline-focus has-checked:border-accent has-checked:bg-accent has-checked:text-on-accent has-focus-visible:outline-3 has-focus-visible:outline-offset-2 forced-colors:has-checked:underline"
          >
            <Avatar player={friend} /> {friend.alias}
            <input
              type="radio"
              name="friend"
              checked={friend.id === value}
              onChange={() => onChange(friend.id)}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Form({ friends }: { friends: PlayerCard[] }): ReactNode {
  const t = useText();
  const refusalText = useChallengeRefusalText();
  const [, navigate] = useLocation();
  const [query] = useSearchParams();
  const run = useRuns((runs) => runs.find(({ id }) => id === query.get('run')));
  const [chosenId, setChosenId] = useState<string>();
  const [visit] = useState(randomId);
  const [isSending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<Failure>();
  const isPreset = ({ id }: PlayerCard): number => Number(id === query.get('friend'));
  const presetFirst = friends.toSorted((a, b) => isPreset(b) - isPreset(a));
  const friendId = chosenId ?? itemAt(presetFirst, 0).id;

  async function send({ gameId: game, content, options }: ChosenDeal): Promise<void> {
    cue('tap');
    setSending(true);
    const uploaded = await uploadContent(content);
    const wanted = { friendId, game, options, contentHash: uploaded.ok ? uploaded.value : '' };
    // Pressing again after a lost answer sends the same id, and so makes no second challenge.
    const id = hashContent([visit, wanted]).slice(0, visit.length);
    const sent = uploaded.ok ? await call('POST /api/challenges', { body: { id, ...wanted } }) : uploaded;
    setSending(false);
    if (!sent.ok) return setRefusal(sent);
    keepChallenge(sent.value);
    navigate(`/${id}`, { replace: true });
  }

  const preset = run && { gameId: run.game, subjectId: run.subject.id, options: run.options as ChosenDeal['options'] };
  return (
    <>
      <FriendChoice friends={presetFirst} value={friendId} onChange={setChosenId} />
      <DealPicker preset={preset}>
        {(deal) => (
          <>
            <p className="text-sm text-soft">{t('terms')}</p>
            <ActionBar>
              {refusal && (
                <div className="basis-full">
                  <Problem text={refusalText(refusal)} />
                </div>
              )}
              <Button
                big
                icon={Send}
                disabled={!deal}
                aria-disabled={isSending}
                className="aria-disabled:opacity-45"
                onClick={() => deal && !isSending && send(deal)}
              >
                {t(isSending ? 'sending' : 'send')}
              </Button>
            </ActionBar>
          </>
        )}
      </DealPicker>
    </>
  );
}

/** `?friend=` names the opponent, and `?run=` a run on this device whose game, content and options are offered. */
export function NewChallenge(): ReactNode {
  const t = useText();
  const circle = useRemote(['friends'], 'GET /api/friends');
  return (
    <Page title={t('new')} back="/">
      <RemoteView remote={circle}>
        {({ friends }) =>
          friends.length > 0 ? (
            <Form friends={friends} />
          ) : (
            <Empty icon={Users} text={t('noFriends')}>
              <LinkButton icon={UserPlus} to="~/friends">
                {t('addFriend')}
              </LinkButton>
            </Empty>
          )
        }
      </RemoteView>
    </Page>
  );
}

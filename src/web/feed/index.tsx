import { Suspense, useState, type ReactNode } from 'react';
import { Newspaper, UserPlus } from 'lucide-react';
import { groupBy } from '#core/lists.ts';
import { Listed, Problem, Tabs } from '../friends/parts.tsx';
import { useFormat } from '../i18n/format.ts';
import { call } from '../online/client.ts';
import { useRefusalText } from '../online/refusals.ts';
import { RemoteView } from '../online/RemoteView.tsx';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Empty } from '../ui/Empty.tsx';
import { Page } from '../ui/Page.tsx';
import { Toggle } from '../ui/Toggle.tsx';
import { Entry, rowKeyOf } from './Entry.tsx';
import { useText } from './text.ts';
import { useFeed } from './use-feed.ts';

/** Never queued, so that it does not show as off while friends can still see everything. */
function Sharing({ isSharing, onChanged }: { isSharing: boolean; onChanged(): void }): ReactNode {
  const t = useText();
  const refusalText = useRefusalText();
  const [problem, setProblem] = useState<string>();
  async function change(on: boolean): Promise<void> {
    const answer = await call('PUT /api/feed/sharing', { body: { isSharing: on } });
    setProblem(answer.ok ? undefined : refusalText(answer));
    if (answer.ok) onChanged();
  }
  return (
    <>
      <div className="panel rounded-2xl px-4 py-2 leading-tight">
        <Toggle label={t('share')} hint={t(isSharing ? 'shareOn' : 'shareOff')} on={isSharing} onChange={change} />
      </div>
      <Problem text={problem} />
    </>
  );
}

export default function FeedScreen(): ReactNode {
  const t = useText();
  const format = useFormat();
  const { remote, isLoadingMore, showMore } = useFeed();
  return (
    <Page title={t('title')} back="~/">
      <Tabs current="feed" />
      <RemoteView remote={remote}>
        {({ entries, next, isSharing }) => (
          <>
            <Sharing isSharing={isSharing} onChanged={remote.reload} />
            {[...groupBy(entries, ({ at }) => format.day(at))].map(([day, ofDay]) => (
              <Listed key={day} title={day === format.day(remote.at ?? 0) ? t('today') : day}>
                {[...groupBy(ofDay, rowKeyOf)].map(([key, together]) => (
                  // An entry may have to fetch a game's texts, and must not blank the page meanwhile.
                  <Suspense key={key}>
                    <Entry together={together} />
                  </Suspense>
                ))}
              </Listed>
            ))}
            {entries.length === 0 && (
              <Empty icon={Newspaper} text={t('empty')}>
                <LinkButton icon={UserPlus} to="~/friends">
                  {t('addFriends')}
                </LinkButton>
              </Empty>
            )}
            {next && (
              <Button look="outline" aria-busy={isLoadingMore} onClick={showMore}>
                {t(isLoadingMore ? 'loading' : 'older')}
              </Button>
            )}
          </>
        )}
      </RemoteView>
    </Page>
  );
}

import { useEffect, useState } from 'react';
import type { ResponseOf } from '#api/route.ts';
import type { Api } from '#api/routes.ts';
import { useLanguage } from '../i18n/text.ts';
import { call, type Refusal } from '../online/client.ts';
import { useRemote, type Remote } from '../online/remote.ts';

type FeedPage = ResponseOf<Api['GET /api/feed']>;

interface Loaded {
  pages: FeedPage[];
  refusal?: Refusal;
}

/** The feed as far as it has been opened. News reads all of that again, so what a friend has hidden goes from every page. */
export function useFeed(): { remote: Remote<FeedPage>; isLoadingMore: boolean; showMore(): void } {
  const language = useLanguage();
  const newest = useRemote(['feed', 'friends'], 'GET /api/feed', { query: { language } });
  const first = newest.value;
  const [wanted, setWanted] = useState(1);
  const [loaded, setLoaded] = useState<Loaded>({ pages: [] });

  useEffect(() => {
    if (!first || wanted === 1) return undefined;
    const isCurrent = loaded.pages[0] === first;
    const pages = isCurrent ? [...loaded.pages] : [first];
    const nextWanted = (): string | undefined => (pages.length < wanted ? pages.at(-1)?.next : undefined);
    if (isCurrent && (loaded.refusal || !nextWanted())) return undefined;
    let isWanted = true;
    void (async () => {
      let refusal: Refusal | undefined;
      while (nextWanted() && !refusal) {
        const answer = await call('GET /api/feed', { query: { language, after: nextWanted() } });
        if (!isWanted) return;
        if (answer.ok) pages.push(answer.value);
        else refusal = answer;
      }
      setLoaded({ pages, refusal });
    })();
    return () => void (isWanted = false);
  }, [first, wanted, loaded, language]);

  const pages = first && loaded.pages.length === 0 ? [first] : loaded.pages;
  const next = pages.at(-1)?.next;
  return {
    remote: {
      ...newest,
      value: first && { ...first, entries: pages.flatMap(({ entries }) => entries), next },
      refusal: newest.refusal ?? loaded.refusal,
    },
    isLoadingMore: next !== undefined && pages.length < wanted && !loaded.refusal,
    showMore() {
      setWanted(pages.length + 1);
      setLoaded((before) => ({ pages: before.pages }));
    },
  };
}

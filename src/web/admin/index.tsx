import { Suspense, type ReactNode } from 'react';
import { Redirect, Route, useLocation } from 'wouter';
import { useRemote } from '../online/remote.ts';
import { RemoteView } from '../online/RemoteView.tsx';
import { NotFound } from '../shell/NotFound.tsx';
import { Loading } from '../ui/Loading.tsx';
import { Page } from '../ui/Page.tsx';
import { Gate } from './Gate.tsx';
import { Navigation } from './Navigation.tsx';
import { PAGES } from './pages.ts';
import { Recount } from './recount.ts';
import { useText } from './text.ts';

export default function AdminScreens(): ReactNode {
  const t = useText();
  const [address] = useLocation();
  const remote = useRemote([], 'GET /api/admin');
  const { refusal, reload } = remote;
  const page = PAGES.find(({ name }) => name === address.split('/')[1]);
  if (!page) return address === '/' ? <Redirect replace to={`/${PAGES[0].name}`} /> : <NotFound />;
  if (refusal?.code === 'forbidden')
    return (
      <Page title={t('title')} back="~/">
        <Gate needsHttps={refusal.detail === 'needs_https'} onRetry={reload} />
      </Page>
    );
  return (
    <Page wide title={`${t('title')} · ${t(`page.${page.name}`)}`} back="~/">
      <RemoteView remote={remote}>
        {(waiting) => (
          <div className="flex flex-col gap-4 lg:flex-row lg:items-start lg:gap-6">
            <Navigation current={page.name} waiting={waiting} />
            <div className="flex min-w-0 grow flex-col gap-4">
              <Suspense key={page.name} fallback={<Loading />}>
                <Route path={`/${page.name}`} nest>
                  <Recount value={reload}>
                    <page.Screen />
                  </Recount>
                </Route>
              </Suspense>
            </div>
          </div>
        )}
      </RemoteView>
    </Page>
  );
}

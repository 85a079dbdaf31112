import type { ReactNode } from 'react';
import { refuse } from '#core/result.ts';
import { Page } from '../ui/Page.tsx';
import { RemoteView } from './RemoteView.tsx';

/** In place of a form that could only be refused once it was filled in. */
export function NoServer({ title }: { title: string }): ReactNode {
  return (
    <Page title={title} back="~/">
      <RemoteView remote={{ refusal: refuse('unreachable'), reload() {} }}>{() => null}</RemoteView>
    </Page>
  );
}

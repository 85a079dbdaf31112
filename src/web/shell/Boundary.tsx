import { Component, Suspense, type ReactNode } from 'react';
import { CloudOff } from 'lucide-react';
import { Button } from '../ui/Button.tsx';
import { Empty } from '../ui/Empty.tsx';
import { Loading } from '../ui/Loading.tsx';
import { Page } from '../ui/Page.tsx';
import { forgetFailedContent } from './content.ts';
import { useText } from './text.ts';

function Failed(): ReactNode {
  const t = useText();
  return (
    <Page title={t('failed.title')} back="~/">
      <Empty icon={CloudOff} text={t(navigator.onLine ? 'failed.text' : 'failed.offline')}>
        <Button onClick={() => location.reload()}>{t('failed.retry')}</Button>
      </Empty>
    </Page>
  );
}

interface Props {
  children: ReactNode;
  /** A change of it clears a failure. */
  address?: string;
  /** Shows nothing while loading or after a failure, for a part that a screen can do without. */
  quiet?: boolean;
}

/** What a screen shows while it loads, and if it cannot. */
export class Boundary extends Component<Props, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(thrown: unknown): void {
    import('../figures/collector.ts').then(({ noteError }) => noteError(thrown)).catch(() => {});
  }

  override componentDidUpdate(previous: Props): void {
    if (previous.address === this.props.address || !this.state.failed) return;
    forgetFailedContent();
    // oxlint-disable-next-line react/no-did-update-set-state -- an error boundary has no other way to reset
    this.setState({ failed: false });
  }

  override render(): ReactNode {
    const { children, quiet } = this.props;
    if (this.state.failed) return quiet ? null : <Failed />;
    return <Suspense fallback={quiet ? null : <Loading />}>{children}</Suspense>;
  }
}

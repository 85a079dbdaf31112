import { use, useRef, useState, type ReactNode } from 'react';
import { Inbox } from 'lucide-react';
import { useLocation } from 'wouter';
import type { NoteKind } from '#api/question-notes.ts';
import { Recount } from '../admin/recount.ts';
import { useLanguage } from '../i18n/text.ts';
import { useRemote } from '../online/remote.ts';
import { RemoteView } from '../online/RemoteView.tsx';
import { Empty } from '../ui/Empty.tsx';
import { Pager, Tabs } from './parts.tsx';
import { useText } from './text.ts';
import { WaitingCard } from './WaitingCard.tsx';

const ADDRESSES: Record<NoteKind, string> = { report: '/', submission: '/submitted' };
const KINDS = ['report', 'submission'] as const;

export default function QuestionsPage(): ReactNode {
  const t = useText();
  const [address] = useLocation();
  const kind = address === ADDRESSES.submission ? 'submission' : 'report';
  const [starts, setStarts] = useState({ report: 0, submission: 0 });
  const from = starts[kind];
  const remote = useRemote([], 'GET /api/admin/questions', { query: { kind, from, language: useLanguage() } });
  const recount = use(Recount);
  const heading = useRef<HTMLHeadingElement>(null);
  const totals = remote.value?.totals;
  const tabs = KINDS.map((other) => ({
    to: ADDRESSES[other],
    name: t(`queue.${other}`) + (totals ? ` (${totals[other]})` : ''),
    isCurrent: other === kind,
  }));
  function showRest(): void {
    // The card that held the focus is about to go.
    heading.current?.focus({ preventScroll: true });
    remote.reload();
    recount();
  }
  return (
    <>
      <Tabs label={t('queues')} tabs={tabs} />
      <h2 ref={heading} tabIndex={-1} className="sr-only">
        {t(`queue.${kind}`)}
      </h2>
      <RemoteView remote={remote}>
        {({ questions, pageSize, totals: { [kind]: total } }) => (
          <>
            {total === 0 && <Empty icon={Inbox} text={t(`empty.${kind}`)} />}
            <ul className="flex flex-col gap-3">
              {questions.map((waiting) => (
                <WaitingCard key={waiting.question} waiting={waiting} onSettled={showRest} />
              ))}
            </ul>
            <Pager
              from={from}
              pageSize={pageSize}
              total={total}
              onMove={(to) => setStarts({ ...starts, [kind]: to })}
            />
          </>
        )}
      </RemoteView>
    </>
  );
}

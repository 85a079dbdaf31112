import { useState, type ReactNode } from 'react';
import { ChartColumn, Download, Printer, Trash2 } from 'lucide-react';
import { useLocation, useSearchParams } from 'wouter';
import type { Report as Findings } from '#api/classes.ts';
import { sum } from '#core/lists.ts';
import { writeTable } from '#decks/formats/own/spreadsheet.ts';
import { Select } from '../../decks/Labelled.tsx';
import { Problem } from '../../friends/parts.tsx';
import { useFormat } from '../../i18n/format.ts';
import { callAsVisitor } from '../../online/client.ts';
import type { Remote } from '../../online/remote.ts';
import { RemoteView } from '../../online/RemoteView.tsx';
import { tileOf } from '../../registry.ts';
import { Button } from '../../ui/Button.tsx';
import { download, fileNameOf } from '../../ui/download.ts';
import { Empty } from '../../ui/Empty.tsx';
import { Figures } from '../../ui/Figures.tsx';
import { Page } from '../../ui/Page.tsx';
import { ConfirmStep } from '../host/ConfirmStep.tsx';
import type { Host } from '../host/Hosting.tsx';
import { useSaid } from '../parts/Question.tsx';
import { useTeamName } from '../parts/teams.ts';
import { useVisit } from '../parts/use-visit.ts';
import { useText } from '../text.ts';
import { ByPupil, Spread } from './ByPupil.tsx';
import { ByQuestion } from './ByQuestion.tsx';
import { playersOf } from './players.ts';
import { pupilTable, questionTable } from './tables.ts';

type Round = Findings['rounds'][number];

/** Changes whenever a report would. */
export function resultsVersion({ room, live: { seats, progress } }: Host): string {
  const finished = [...progress.values()].filter((row) => row.at(-1) === 1);
  return JSON.stringify([room.phase, room.round, room.rankBy, seats, finished]);
}

export function useReport(host: Host, round: number | undefined): Remote<Findings> {
  return useVisit(resultsVersion(host), 'POST /api/classes/host/report', { body: { key: host.key, round } });
}

function Results({ code, report, shown }: { code: string; report: Findings; shown: Round }): ReactNode {
  const t = useText();
  const format = useFormat();
  const words = { t, said: useSaid(shown.game), teamName: useTeamName() };
  const players = playersOf(report);
  const answered = sum(players.map((player) => player.answered));
  const meanOf = (figure: 'accuracy' | 'paceMs'): number =>
    sum(players.map((player) => (player[figure] ?? 0) * player.answered)) / Math.max(1, answered);
  const parts = [
    ['questions', questionTable, <ByQuestion key="list" game={shown.game} report={report} />],
    ['pupils', pupilTable, <ByPupil key="list" report={report} />],
  ] as const;
  return (
    <>
      <Figures
        figures={[
          [t('played'), `${players.length}/${report.pupils.length}`],
          [t('accuracy'), format.percent(meanOf('accuracy'))],
          [t('pace'), format.seconds(meanOf('paceMs'))],
        ]}
      />
      <Spread report={report} />
      {parts.map(([part, tableOf, list]) => (
        <section key={part} className="flex flex-col gap-2 print:block">
          <div className="flex break-after-avoid items-center justify-between gap-2">
            <h2 className="text-2xl">{t(part)}</h2>
            <Button
              look="plain"
              icon={Download}
              className="print:hidden"
              onClick={() =>
                download(
                  `${fileNameOf(shown.subject.title)} - ${code} - ${shown.date ?? shown.round} - ${t(part)}.csv`,
                  new Blob([writeTable(tableOf(report, words))], { type: 'text/csv' }),
                )
              }
            >
              {t(`csv.${part}`)}
            </Button>
          </div>
          {list}
        </section>
      ))}
    </>
  );
}

/** `?round=` names the round. Without it, the latest. */
export function Report({ host }: { host: Host }): ReactNode {
  const t = useText();
  const format = useFormat();
  const [, navigate] = useLocation();
  const [query, setQuery] = useSearchParams();
  const remote = useReport(host, Number(/^\d{1,6}$/.exec(query.get('round') ?? '')?.[0]) || undefined);
  const [isDeleting, setDeleting] = useState(false);
  const { key, hosted, watch } = host;
  const nameOf = ({ round, date, game, subject, startedAt }: Round): string =>
    date
      ? format.date(date)
      : [
          hosted.kind === 'class' && t('round', { round }),
          tileOf(game)?.name,
          subject.title,
          format.dateTime(startedAt),
        ]
          .filter(Boolean)
          .join(' · ');

  async function remove(): Promise<void> {
    if (await watch(callAsVisitor('POST /api/classes/host/delete', { body: { key } })))
      navigate('~/class/list', { replace: true });
  }

  return (
    <div data-report className="flex flex-col gap-4">
      <RemoteView remote={remote}>
        {(report) => {
          const { rounds, shown } = report;
          return (
            <>
              {shown && rounds.length > 1 && (
                <div className="print:hidden">
                  <Select
                    label={t('whichRound')}
                    value={String(shown.round)}
                    options={rounds.map((round) => [String(round.round), nameOf(round)])}
                    onChange={(round) => setQuery({ round }, { replace: true })}
                  />
                </div>
              )}
              {shown && <p className={`text-soft ${rounds.length > 1 ? 'not-print:hidden' : ''}`}>{nameOf(shown)}</p>}
              {shown && playersOf(report).length > 0 ? (
                <Results code={hosted.code} report={report} shown={shown} />
              ) : (
                <Empty icon={ChartColumn} text={t(shown?.isOpen === false ? 'report.none' : 'report.empty')} />
              )}
            </>
          );
        }}
      </RemoteView>
      <div className="flex flex-wrap items-center gap-2 print:hidden">
        <p className="grow basis-56 text-sm text-soft">{t('expires', { time: format.dateTime(hosted.expiresAt) })}</p>
        <Button look="outline" icon={Printer} onClick={() => print()}>
          {t('print')}
        </Button>
        <Button look="danger" icon={Trash2} onClick={() => setDeleting(true)}>
          {t('delete')}
        </Button>
      </div>
      {isDeleting && <ConfirmStep what="delete" onConfirm={remove} onClose={() => setDeleting(false)} />}
    </div>
  );
}

export function ReportPage({ host }: { host: Host }): ReactNode {
  const t = useText();
  return (
    <Page wide title={t('report')} back="/">
      <Problem text={host.problem} />
      <Report host={host} />
    </Page>
  );
}

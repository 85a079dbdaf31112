import type { ReactNode } from 'react';
import { ArrowLeft } from 'lucide-react';
import type { Answered } from '#api/figures.ts';
import { Answer, Prompt } from '../../class/parts/Question.tsx';
import { useFormat } from '../../i18n/format.ts';
import { useLanguage } from '../../i18n/text.ts';
import { useRemote } from '../../online/remote.ts';
import { RemoteView } from '../../online/RemoteView.tsx';
import { tileOf } from '../../registry.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Paged } from '../../ui/Paged.tsx';
import { useText } from '../text.ts';
import { Card, Legend, Parts } from './charts.tsx';

const VERDICTS = [
  ['right', 'bg-good'],
  ['wrong', 'bg-bad'],
  ['skipped', 'bg-edge'],
] as const;

function Row({ game, answered }: { game: string; answered: Answered }): ReactNode {
  const { question, right, wrong, skipped } = answered;
  const t = useText();
  const format = useFormat();
  return (
    <tr>
      <th scope="row" className="relative py-2 pr-3 text-left font-semibold">
        <Prompt question={question} />
        <span className="text-sm">
          <Answer isRight game={game} said={question.answer} />
        </span>
      </th>
      <td className="w-28 py-2 text-right sm:w-56">
        <strong className="font-display text-lg">{format.percent(right / (right + wrong + skipped))}</strong>{' '}
        <Parts parts={VERDICTS.map(([verdict, fill]) => [fill, answered[verdict]])} />
        <span className="mt-1 flex flex-wrap justify-end gap-x-2 text-xs text-soft">
          {VERDICTS.map(
            ([verdict]) =>
              answered[verdict] > 0 && (
                <span key={verdict}>{`${t(`answers.${verdict}`)} ${format.number(answered[verdict])} `}</span>
              ),
          )}
        </span>
      </td>
    </tr>
  );
}

/** How each question of one subject was answered. */
export function Answers({ days, game, subject }: { days: number; game: string; subject: string }): ReactNode {
  const t = useText();
  const query = { days, game, subject, language: useLanguage() };
  const remote = useRemote([], 'GET /api/admin/figures/questions', { query });
  return (
    <>
      <LinkButton look="plain" icon={ArrowLeft} to={`/?days=${days}`} className="self-start">
        {t('figures.all')}
      </LinkButton>
      <RemoteView remote={remote}>
        {({ subject: { title }, questions }) => (
          <Card title={`${title} · ${tileOf(game)?.name}`} hint={t('answers.hint')} isEmpty={questions.length === 0}>
            <Legend series={VERDICTS.map(([verdict, fill]) => ({ name: t(`answers.${verdict}`), fill }))} />
            <Paged rows={questions} step={25}>
              {(shown) => (
                <table className="relative w-full">
                  <caption className="sr-only">{t('answers.hint')}</caption>
                  <tbody className="divide-y divide-line">
                    {shown.map((answered) => (
                      <Row key={answered.question.id} game={game} answered={answered} />
                    ))}
                  </tbody>
                </table>
              )}
            </Paged>
          </Card>
        )}
      </RemoteView>
    </>
  );
}

import { useId, type ReactNode } from 'react';
import { range, sum } from '#core/lists.ts';
import { useFormat } from '../../i18n/format.ts';
import { useText } from '../text.ts';

interface CardProps {
  title: string;
  hint: string;
  isEmpty: boolean;
  wide?: boolean;
  children: ReactNode;
}

export function Card({ title, hint, isEmpty, wide, children }: CardProps): ReactNode {
  const t = useText();
  const id = useId();
  return (
    <section aria-labelledby={id} className={`panel flex min-w-0 flex-col gap-3 p-4 ${wide ? 'md:col-span-2' : ''}`}>
      <div>
        <h2 id={id} className="text-xl">
          {title}
        </h2>
        <p className="text-sm text-soft">{hint}</p>
      </div>
      {isEmpty ? <p className="my-auto py-6 text-center text-soft">{t('figures.nothing')}</p> : children}
    </section>
  );
}

export interface Series {
  name: string;
  /** A class of background colour. */
  fill: string;
  values: readonly number[];
}

export function Legend({ series }: { series: readonly Omit<Series, 'values'>[] }): ReactNode {
  return (
    <p aria-hidden className="flex flex-wrap gap-x-4 text-sm text-soft">
      {series.map(({ name, fill }) => (
        <span key={name} className="flex items-center gap-1.5">
          <span className={`size-3 rounded-sm forced-color-adjust-none ${fill}`} /> {name}
        </span>
      ))}
    </p>
  );
}

/** Parts of a whole, side by side. The figures are written beside it. */
export function Parts({ parts }: { parts: readonly (readonly [fill: string, count: number])[] }): ReactNode {
  return (
    <span aria-hidden className="flex h-2.5 gap-0.5 overflow-hidden rounded-full forced-color-adjust-none">
      {parts.map(([fill, count]) => count > 0 && <span key={fill} className={fill} style={{ flexGrow: count }} />)}
    </span>
  );
}

/** The least even, round number at or above this one, so that the middle line is whole too. */
function ceilingOf(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(1, value)));
  return Math.max(2, Math.ceil(value / unit / 2) * 2) * unit;
}

interface ColumnsProps {
  caption: string;
  /** What the labels are. */
  heading: string;
  labels: readonly string[];
  series: readonly Series[];
}

function ChartTable({ caption, heading, labels, series }: ColumnsProps): ReactNode {
  const format = useFormat();
  return (
    <div className="sr-only">
      <table>
        <caption>{caption}</caption>
        <thead>
          <tr>
            {[heading, ...series.map(({ name }) => name)].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {labels.map((label, index) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {series.map(({ name, values }) => (
                <td key={name}>{format.number(values[index] ?? 0)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Bars({ labels, series, top }: Pick<ColumnsProps, 'labels' | 'series'> & { top: number }): ReactNode {
  const format = useFormat();
  return labels.map((label, index) => (
    <div
      key={label}
      title={[label, ...series.map(({ name, values }) => `${name}: ${format.number(values[index] ?? 0)}`)].join('\n')}
      className="relative flex h-full min-w-0 flex-1 items-end justify-center rounded-t hover:bg-line"
    >
      {series.map(({ name, fill, values }) => (
        <span
          key={name}
          className={`w-2/5 max-w-8 rounded-t-md forced-color-adjust-none ${fill}`}
          style={{ height: `${(100 * (values[index] ?? 0)) / top}%` }}
        />
      ))}
    </div>
  ));
}

/** Counts over time, with their table for screen readers. */
export function Timeline(props: ColumnsProps): ReactNode {
  const { labels, series } = props;
  const format = useFormat();
  const top = ceilingOf(Math.max(...series.flatMap(({ values }) => values)));
  return (
    <div className="relative flex flex-col gap-3">
      <Legend series={series} />
      <div aria-hidden className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-2 gap-y-1.5 text-xs text-soft">
        <div className="-my-2 flex flex-col justify-between text-right">
          {[top, top / 2, 0].map((line) => (
            <span key={line}>{format.number(line)}</span>
          ))}
        </div>
        <div className="relative flex h-44 border-y border-line border-b-edge">
          <span className="absolute inset-x-0 top-1/2 border-t border-line" />
          <Bars labels={labels} series={series} top={top} />
        </div>
        <div className="col-start-2 flex justify-between">
          {range(3).map((third) => (
            <span key={third}>{labels[Math.round((third * (labels.length - 1)) / 2)]}</span>
          ))}
        </div>
      </div>
      <ChartTable {...props} />
    </div>
  );
}

interface HistogramProps extends Omit<ColumnsProps, 'labels' | 'series'> {
  bounds: readonly number[];
  counted: Series;
}

/** How many fall between each bound and the next, with their table for screen readers. */
export function Histogram({ caption, heading, bounds, counted }: HistogramProps): ReactNode {
  const format = useFormat();
  const { values, fill } = counted;
  const labels = [0, ...bounds].map((from, index) => (index < bounds.length ? `${from}–${bounds[index]}` : `${from}+`));
  const [most, total] = [Math.max(1, ...values), Math.max(1, sum(values))];
  return (
    <div className="relative mt-auto">
      <div aria-hidden className="text-center text-xs">
        <div className="flex gap-1">
          {labels.map((label, index) => {
            const value = values[index] ?? 0;
            return (
              <div key={label} title={format.number(value)} className="min-w-0 flex-1">
                <div className="flex h-36 flex-col justify-end border-b border-edge font-bold">
                  {value > 0 && format.percent(value / total)}
                  <span
                    className={`rounded-t-lg forced-color-adjust-none ${fill}`}
                    style={{ height: `${(85 * value) / most}%` }}
                  />
                </div>
                <p className="mt-1 whitespace-nowrap text-soft">{label}</p>
              </div>
            );
          })}
        </div>
        <p className="text-soft">{heading}</p>
      </div>
      <ChartTable caption={caption} heading={heading} labels={labels} series={[counted]} />
    </div>
  );
}

export interface Line {
  key: string;
  label: ReactNode;
  value: string;
  bar: ReactNode;
}

/** A bar for each line, under its label and figure. To a screen reader it is a table. */
export function Lines({ caption, lines }: { caption: string; lines: readonly Line[] }): ReactNode {
  return (
    <table className="relative w-full">
      <caption className="sr-only">{caption}</caption>
      <tbody>
        {lines.map(({ key, label, value, bar }) => (
          <tr key={key} className="relative">
            <th scope="row" className="pt-1 pb-5 text-left align-bottom font-bold">
              {label}
            </th>
            <td className="pt-1 pb-5 pl-3 text-right align-bottom text-sm text-soft">
              {value}
              <span className="absolute inset-x-0 bottom-2">{bar}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

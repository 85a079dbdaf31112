import type { ReactNode } from 'react';
import { siteUrl } from '../shell/content.ts';
import { Page } from '../ui/Page.tsx';
import { useText } from './text.ts';

type Credit = readonly [name: string, address: string, by: string];

const CREDITS = {
  pictures: [
    ['Game-icons.net', 'https://game-icons.net', 'Lorc, Delapouite & contributors · CC BY 3.0'],
    ['Lucide', 'https://lucide.dev', 'Lucide contributors · ISC'],
  ],
  fonts: [
    ['Nunito', 'https://fontsource.org/fonts/nunito', 'The Nunito Project Authors · OFL 1.1'],
    ['Baloo 2', 'https://fontsource.org/fonts/baloo-2', 'The Baloo 2 Project Authors · OFL 1.1'],
    ['Fraunces', 'https://fontsource.org/fonts/fraunces', 'The Fraunces Project Authors · OFL 1.1'],
    ['KaTeX', 'https://katex.org', 'Design Science & Khan Academy · OFL 1.1'],
  ],
  dates: [
    ['Wikidata', 'https://www.wikidata.org', 'Wikidata contributors · CC0'],
    ['Wikipedia', 'https://en.wikipedia.org', 'Wikipedia contributors · CC BY-SA'],
  ],
} satisfies Record<string, readonly Credit[]>;

export default function CreditsScreen(): ReactNode {
  const t = useText();
  return (
    <Page title={t('title')} back="~/settings">
      <section className="panel flex flex-col gap-2 p-4">
        <h2 className="text-lg">{t('content')}</h2>
        <p className="text-soft">{t('contentText')}</p>
      </section>
      {(['pictures', 'fonts', 'dates'] as const).map((kind) => (
        <section key={kind} className="panel p-4">
          <h2 className="text-lg">{t(kind)}</h2>
          <ul lang="en">
            {CREDITS[kind].map(([name, address, by]) => (
              <li key={name}>
                <a
                  href={address}
                  target="_blank"
                  rel="noreferrer"
                  className="flex min-h-12 flex-col justify-center rounded-lg py-1"
                >
                  <span className="font-bold text-accent-ink underline">{name}</span>
                  <span className="text-sm text-soft">{by}</span>
                </a>
              </li>
            ))}
          </ul>
        </section>
      ))}
      <section className="panel p-4">
        <h2 className="text-lg">{t('software')}</h2>
        <p className="text-soft">{t('softwareText')}</p>
        <a
          href={siteUrl('licences.txt')}
          className="flex min-h-11 items-center rounded-lg font-bold text-accent-ink underline"
        >
          {t('licences')}
        </a>
      </section>
    </Page>
  );
}

import { useState, type ReactNode } from 'react';
import { CloudOff, CloudUpload, PartyPopper, Plus, Send } from 'lucide-react';
import { range, repeated } from '#core/lists.ts';
import { sameTextKey } from '#decks/rich-text.ts';
import { Labelled, Select } from '../decks/Labelled.tsx';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../i18n/languages.ts';
import { useLanguage } from '../i18n/text.ts';
import { queueCall } from '../online/outbox.ts';
import { useRefusalText } from '../online/refusals.ts';
import { HAS_SERVER } from '../online/server-address.ts';
import { useHoldUpdates } from '../shell/busy.ts';
import { useContent } from '../shell/content.ts';
import { randomId } from '../storage/ids.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { Empty } from '../ui/Empty.tsx';
import { ActionBar, Page } from '../ui/Page.tsx';
import { lineOf, LONGEST_NOTE, useSending, type Delivery } from './sending.ts';
import { useText } from './text.ts';

/** The one bank whose questions a player can write whole. */
const BANK = 'oddyssey';
const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'] as const;
const MEMBERS = { fewest: 3, most: 5 };
const LONGEST = { prompt: 90, option: 40, why: 240 };

interface LineProps {
  label: string;
  name: string;
  longest: number;
  lang: string;
  example?: string;
  optional?: boolean;
}

function Line({ label, name, longest, lang, example, optional }: LineProps): ReactNode {
  const t = useText();
  return (
    <Labelled label={label}>
      <input
        name={name}
        required={!optional}
        pattern=".*\S.*"
        maxLength={longest}
        lang={lang}
        placeholder={example && t('example', { example })}
        autoComplete="off"
        className="field placeholder:font-normal"
      />
    </Labelled>
  );
}

function QuestionForm({ onSent }: { onSent(delivery: Delivery): void }): ReactNode {
  const t = useText();
  const shownIn = useLanguage();
  const themes = useContent<{ id: string; name: Record<string, string> }[]>(`content/${BANK}/index.json`);
  const [subject, setSubject] = useState(themes[0]?.id ?? '');
  const [language, setLanguage] = useState<Language>(shownIn);
  const [difficulty, setDifficulty] = useState<(typeof DIFFICULTIES)[number]>('medium');
  const [hasTwins, setHasTwins] = useState(false);
  const { send, isBusy, problem } = useSending();
  useHoldUpdates();

  async function submit(form: FormData): Promise<void> {
    const [prompt = '', odd = '', why = '', note = ''] = ['prompt', 'odd', 'why', 'note'].map((name) =>
      lineOf(form.get(name)),
    );
    const members = form.getAll('member').map(lineOf).filter(Boolean);
    const isRepeated = repeated([...members, odd].map(sameTextKey)).length > 0;
    setHasTwins(isRepeated);
    if (isRepeated) return;
    const body = { bank: BANK, subject, note, question: { language, difficulty, prompt, members, odd, why } };
    const delivery = await send(queueCall('PUT /api/question-submissions/:id', { params: { id: randomId() }, body }));
    if (delivery) onSent(delivery);
  }

  return (
    <form
      className="flex grow flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBusy) void submit(new FormData(event.currentTarget));
      }}
    >
      <p className="text-soft">{t('intro')}</p>
      <div className="grid grid-cols-2 gap-3">
        <Select
          label={t('theme')}
          value={subject}
          onChange={setSubject}
          options={themes.map(({ id, name }) => [id, name[shownIn] ?? id])}
        />
        <Select<Language>
          label={t('language')}
          value={language}
          onChange={setLanguage}
          options={LANGUAGES.map((code) => [code, LANGUAGE_NAMES[code]])}
        />
      </div>
      <Choice
        label={t('difficulty')}
        value={difficulty}
        onChange={setDifficulty}
        options={DIFFICULTIES.map((value) => ({ value, label: t(`difficulty.${value}`) }))}
      />
      <Line name="prompt" label={t('prompt')} longest={LONGEST.prompt} lang={language} example={t('example.prompt')} />
      <fieldset className="panel grid min-w-0 grid-cols-2 gap-3 p-4 sm:grid-cols-3">
        <legend className="px-1 font-display text-lg font-extrabold">{t('members')}</legend>
        {range(MEMBERS.most).map((index) => (
          <Line
            key={index}
            name="member"
            label={t(index < MEMBERS.fewest ? 'member' : 'spareMember', { number: index + 1 })}
            longest={LONGEST.option}
            lang={language}
            example={t('example.members').split('|')[index]}
            optional={index >= MEMBERS.fewest}
          />
        ))}
      </fieldset>
      <div className="panel flex flex-col gap-3 border-accent p-4">
        <Line name="odd" label={t('odd')} longest={LONGEST.option} lang={language} example={t('example.odd')} />
        <Line name="why" label={t('why')} longest={LONGEST.why} lang={language} example={t('example.why')} />
      </div>
      <Labelled label={t('submitNote')}>
        <textarea name="note" rows={2} maxLength={LONGEST_NOTE} className="field resize-none" />
      </Labelled>
      <ActionBar>
        <p role="alert" className="w-full font-bold text-bad empty:hidden">
          {hasTwins ? t('twins') : problem}
        </p>
        <Button big type="submit" icon={Send} aria-busy={isBusy}>
          {t('send')}
        </Button>
      </ActionBar>
    </form>
  );
}

export default function Screens(): ReactNode {
  const t = useText();
  const refusalText = useRefusalText();
  const [delivery, setDelivery] = useState<Delivery>();
  const back = `~/${BANK}`;
  return (
    // A new page, so that its heading takes the focus from the form that has gone.
    <Page key={delivery} title={t('title')} back={back}>
      {!HAS_SERVER && <Empty icon={CloudOff} text={refusalText({ ok: false, code: 'unreachable' })} />}
      {HAS_SERVER && !delivery && <QuestionForm onSent={setDelivery} />}
      {delivery && (
        <Empty icon={delivery === 'sent' ? PartyPopper : CloudUpload} text={t(delivery)}>
          <Button icon={Plus} onClick={() => setDelivery(undefined)}>
            {t('another')}
          </Button>
          <LinkButton look="plain" to={back}>
            {t('backToGame')}
          </LinkButton>
        </Empty>
      )}
    </Page>
  );
}

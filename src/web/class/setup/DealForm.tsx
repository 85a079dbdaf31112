import { use, useMemo, useState, type ReactNode } from 'react';
import { FileUp, Presentation } from 'lucide-react';
import { useSearchParams } from 'wouter';
import type { NewClass } from '#api/classes.ts';
import type { Failure, Result } from '#core/result.ts';
import { DealPicker } from '../../deal/DealPicker.tsx';
import type { ChosenDeal, GameSetup } from '../../deal/setup.ts';
import { uploadContent } from '../../deal/upload.ts';
import { DropAnywhere } from '../../decks/import/DropAnywhere.tsx';
import { previewFiles } from '../../decks/import/source.ts';
import { cue } from '../../feedback/cues.ts';
import { Problem } from '../../friends/parts.tsx';
import { loadText } from '../../i18n/text.ts';
import { GAME_TILES } from '../../registry.ts';
import { currentPath } from '../../shell/routing.ts';
import { Button } from '../../ui/Button.tsx';
import { ActionBar } from '../../ui/Page.tsx';
import { useClassRefusalText, useText } from '../text.ts';
import { QuestionChoice } from './QuestionChoice.tsx';

interface Props {
  /** What the button says. */
  action: string;
  isDaily?: boolean;
  isHomework?: boolean;
  gameId?: string;
  subjectId?: string;
  submit(deal: NewClass['deal']): Promise<Result<unknown>>;
  /** Further fields. */
  children?: ReactNode;
}

let allSetups: Promise<GameSetup[]> | undefined;

function loadSetups(): Promise<GameSetup[]> {
  return (allSetups ??= Promise.all(
    GAME_TILES.map(async ({ id, loadSetup }) => (await Promise.all([loadSetup(), loadText(id)]))[0].setup),
  ).catch((error: unknown) => {
    setTimeout(() => (allSetups = undefined), 1000);
    throw error;
  }));
}

const NONE: ReadonlySet<string> = new Set();

function Rest({
  deal,
  setups,
  action,
  isDaily,
  isHomework,
  submit,
  children,
}: Props & { deal?: ChosenDeal; setups: GameSetup[] }): ReactNode {
  const t = useText();
  const refusalText = useClassRefusalText();
  const [unticked, setUnticked] = useState<Record<string, ReadonlySet<string>>>({});
  const [isSending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<Failure>();
  const whole = deal?.content;
  const lesson = setups.find(({ rules }) => rules.id === deal?.gameId)?.lesson;
  const leftOut = unticked[whole?.subject.id ?? ''] ?? NONE;
  const questions = useMemo(() => (whole && lesson?.questions(whole)) ?? [], [whole, lesson]);
  const content = useMemo(() => {
    if (!whole || leftOut.size === 0) return whole;
    return lesson?.only(whole, new Set(questions.map(({ id }) => id).filter((id) => !leftOut.has(id))));
  }, [whole, lesson, questions, leftOut]);
  const drawn = whole && 'deck' in whole ? lesson?.questionsARun : undefined;
  const kept = questions.filter(({ id }) => !leftOut.has(id)).length;
  const isNoDaily = isDaily && whole && !(lesson?.questionsADay && 'deck' in whole);
  const dailyGame = GAME_TILES[setups.findIndex((setup) => setup.lesson.questionsADay)]?.name ?? '';

  async function send(): Promise<void> {
    if (!deal || !content) return;
    cue('tap');
    setSending(true);
    const uploaded = await uploadContent(content);
    const sent = uploaded.ok
      ? await submit({ game: deal.gameId, contentHash: uploaded.value, options: deal.options })
      : uploaded;
    setSending(false);
    if (!sent.ok) setRefusal(sent);
  }

  const problem = isNoDaily ? t('daily.needs', { game: dailyGame }) : refusalText(refusal);
  return (
    <>
      {deal && (
        <QuestionChoice
          game={deal.gameId}
          questions={questions}
          leftOut={leftOut}
          isTooFew={!content}
          onChange={(ids) => setUnticked({ ...unticked, [deal.content.subject.id]: ids })}
        />
      )}
      {drawn && kept > drawn && !isDaily && (
        <p className="-mt-2 text-center text-sm text-soft">
          {t(isHomework ? 'questions.eachAttempt' : 'questions.eachRound', { drawn })}
        </p>
      )}
      {children}
      <ActionBar>
        {problem && (
          <div className="basis-full rounded-2xl bg-page">
            <Problem text={problem} />
          </div>
        )}
        <Button big icon={Presentation} disabled={!content || isNoDaily || isSending} onClick={send}>
          {isSending ? t('sending') : action}
        </Button>
      </ActionBar>
    </>
  );
}

/** A game, its content and its questions. `?deck=` chooses a deck, as after a file was imported from here. */
export function DealForm(props: Props): ReactNode {
  const t = useText();
  const setups = use(loadSetups());
  const [query] = useSearchParams();
  const dailyGameId = props.isDaily ? setups.find(({ lesson }) => lesson.questionsADay)?.rules.id : undefined;
  const others = [...query].filter(([name]) => name !== 'deck');
  const openAt = `~${currentPath()}?${new URLSearchParams([...others, ['deck', '']])}`;
  return (
    <>
      <DropAnywhere paused={false} openAt={openAt} />
      <label className="pressable relative flex min-h-11 items-center justify-center gap-2 rounded-2xl border-2 border-dashed border-accent px-4 py-1 text-center font-display leading-tight font-bold outline-focus has-focus-visible:outline-3 has-focus-visible:outline-offset-2">
        <FileUp size={20} className="shrink-0" /> {t('useFile')}
        <input
          type="file"
          onChange={({ target }) => previewFiles(target.files, openAt)}
          className="absolute inset-0 size-full cursor-pointer opacity-0 file:cursor-pointer"
        />
      </label>
      <DealPicker
        key={dailyGameId}
        preset={{
          gameId: dailyGameId ?? props.gameId,
          subjectId: props.subjectId,
          deckId: query.get('deck') ?? undefined,
        }}
      >
        {(deal) => <Rest deal={deal} setups={setups} {...props} />}
      </DealPicker>
    </>
  );
}

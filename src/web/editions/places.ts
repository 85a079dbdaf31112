import type { Change, Settling } from '#api/editions.ts';
import { call, type Answer } from '../online/client.ts';
import { checkEdition } from '../shell/content.ts';
import { randomId } from '../storage/ids.ts';
import type { QuestionPlace } from '../submit/ReportButton.tsx';

/** A level's id holds a slash, which one step of an address cannot. */
export const stepOf = (subject: string): string => subject.replace('/', '~');
export const subjectAt = (step: string): string => step.replace('~', '/');

/** By time first, so that added questions stay in the order they were written. */
export const newId = (): string => `own-${Date.now().toString(36)}${randomId().slice(0, 4)}`;

export async function sendChange(
  { bank, subject, item }: QuestionPlace,
  basedOn: string,
  change: Change,
  settles?: Settling,
): Promise<Answer<'PUT /api/admin/content/:bank/question'>> {
  const body = {
    subject,
    item,
    basedOn,
    change,
    settles: settles && { question: settles.question, upTo: settles.upTo },
  };
  const answer = await call('PUT /api/admin/content/:bank/question', { params: { bank }, body });
  if (answer.ok) checkEdition();
  return answer;
}

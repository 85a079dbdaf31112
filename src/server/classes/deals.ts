import type { NewClass } from '#api/classes.ts';
import { aboutOf, type ClassAbout } from '#api/class-room.ts';
import type { LocalDate } from '#core/calendar.ts';
import { ok, type Result } from '#core/result.ts';
import type { GameTypes } from '#core/rules.ts';
import type { Lesson } from '#games/lesson.ts';
import { gameById } from '#games/registry.ts';
import { hold } from '../blobs/holds.ts';
import { mediaToOffer } from '../blobs/offer.ts';
import type { Trx } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { checkDeal, contentOf } from '../live/content.ts';
import type { Room, RoomDeal } from '../live/room.ts';

export interface ClassDeal {
  deal: RoomDeal;
  content: GameTypes['content'];
  lengthMs?: number;
  /** The blobs to hold: the content unless it is built in, and the media that pupils may fetch. */
  own: string[];
  media: string[];
}

export function lessonOf({ game }: Pick<RoomDeal, 'game'>): Lesson {
  const found = gameById(game);
  if (!found) throw new Error(`This Deckade has no game ${game}`);
  return found.lesson;
}

/** `checkDeal`, with what a class needs of the content. */
export async function checkClassDeal(
  services: Services,
  playerId: string,
  asked: NewClass['deal'],
): Promise<Result<ClassDeal, 'invalid' | 'blob_missing' | 'too_large'>> {
  const checked = await checkDeal(services, playerId, asked);
  if (!checked.ok) return checked;
  const deal = checked.value;
  const content = await contentOf(services, deal);
  return ok({
    deal,
    content,
    lengthMs: lessonOf(deal).lengthMs?.(content, deal.options),
    own: (await services.catalogue.read(deal.game, deal.contentHash)) ? [] : [deal.contentHash],
    media: await mediaToOffer(services.db, playerId, content),
  });
}

export async function holdForRoom(
  trx: Trx,
  { id, ownerId: playerId }: Room,
  { own, media }: Pick<ClassDeal, 'own' | 'media'>,
  now: number,
): Promise<void> {
  if (!playerId) return;
  await hold(trx, { playerId, purpose: `room/${id}` }, own, now);
  await hold(trx, { playerId, purpose: `grant/${id}` }, media, now);
}

export function withAbout(room: Room, changes: Partial<ClassAbout>): Room {
  return { ...room, about: { ...aboutOf(room), ...changes } };
}

/** Notes the round that has just started, since the room will forget its deal and the report must not. */
export async function noteRound(trx: Trx, room: Room, deal: RoomDeal = room.deal, date?: LocalDate): Promise<void> {
  await trx
    .insertInto('classRounds')
    .values({ roomId: room.id, round: room.round, deal: JSON.stringify(deal), startedAt: room.startsAt ?? 0, date })
    .execute();
}

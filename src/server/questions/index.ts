import { questionRoutes } from '#api/questions.ts';
import { ok, refuse } from '#core/result.ts';
import { gameById } from '#games/registry.ts';
import type { Feature } from '../feature.ts';
import { MODEL_BANK } from './review.ts';
import { questionsOn, supply } from './shelves.ts';
import { startWriter } from './writer.ts';

export const questions: Feature = (services) => {
  const { app, db, catalogue, settings, serve } = services;
  const writer = startWriter(services);
  app.addHook('onClose', () => writer.stop());

  serve(questionRoutes, {
    async 'POST /api/questions/unseen'({ caller, body: { seen: played, ...shelf } }) {
      if (!settings.MODEL_URL) return refuse('no_model');
      const writing = gameById(shelf.game)?.modelWriting;
      const entry = catalogue
        .entries()
        .find(
          ({ game, subject, language }) =>
            game === shelf.game && subject.id === shelf.subject && language === shelf.language,
        );
      const content = entry && (await catalogue.read(entry.game, entry.hash));
      if (!content || !writing?.covers(content)) return refuse('not_found');

      const reports = await db
        .selectFrom('questionNotes')
        .select('item')
        .where('bank', '=', MODEL_BANK)
        .where('playerId', '=', caller.id)
        .execute();
      const seen = new Set([...played, ...reports.map(({ item }) => item)]);
      const { lacking, ...given } = supply(writing, await questionsOn(db, shelf), seen);
      return ok({ ...given, writing: lacking !== undefined && writer.wish({ shelf, writing, content, seen }) });
    },
  });
};

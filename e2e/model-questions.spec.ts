import { startModel } from '../src/server/questions/testing/model.ts';
import { startServer } from './support/server.ts';
import { expect, expectAccessible, expectNoScrolling, test } from './support/test.ts';

test.use({ viewport: { width: 360, height: 640 }, serviceWorkers: 'allow' });

let model;
let server;
test.beforeAll(async () => {
  model = await startModel('openai');
  server = await startServer(model.settings);
});
test.afterAll(async () => {
  model.stop();
  await server.stop();
});

test('model questions are chosen, marked and reported, and also play offline', async ({ page, context }) => {
  const button = (name) => page.getByRole('button', { name });
  const prompt = page.getByRole('heading', { level: 2 });
  const choice = page.getByRole('switch', { name: /Questions from a model/ });
  const endRun = async () => {
    await button('Pause').tap();
    await button('End run').tap();
  };
  await page.clock.install();

  await page.goto(`${server.url}/oddyssey/science-discovery`);
  await expect(choice).toContainText('off the server’s boards');
  expect(model.requests).toEqual([]);
  await choice.tap();
  await expect(page.getByText('20 new questions are ready.', { exact: true })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Endless' }).tap();
  await button('Start').tap();
  await expect(page.getByText('Model-written')).toBeVisible();
  await expectNoScrolling(page);
  const answered = await prompt.textContent();
  await button(/Word/).tap();
  await expect(page.getByText('It is not a number.')).toBeVisible();
  const reported = await prompt.textContent();
  await page.evaluate(() => navigator.serviceWorker.ready);

  await context.setOffline(true);
  await endRun();
  await page.getByRole('listitem').filter({ hasText: reported }).getByRole('button', { name: 'Report' }).tap();
  await page.getByRole('radio', { name: 'The answer is wrong' }).tap();
  await button('Send report').tap();
  await expect(button(/^Reported/)).toBeVisible();
  await expectAccessible(page);

  await page.goto(`${server.url}/oddyssey/science-discovery`);
  await expect(page.getByText('18 new questions are ready.', { exact: true })).toBeVisible();
  await button('Start').tap();
  await expect(page.getByText('Model-written')).toBeVisible();
  expect([answered, reported]).not.toContain(await prompt.textContent());
  await page.clock.fastForward(250);
  await button(/Word/).tap();
  // The three easy ones are used up, so the bank steps in.
  await expect(page.getByText('Question 2')).toBeVisible();
  await expect(page.getByText('Model-written')).toBeHidden();

  await endRun();
  const sent = page.waitForResponse(/\/api\/question-reports\//);
  await context.setOffline(false);
  expect((await sent).status()).toBe(200);
});

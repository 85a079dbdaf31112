import { create } from 'zustand';
import { COSMETICS, FIRST_OUTFIT, settingOf, type Cosmetic, type Outfit } from '#progress/cosmetics.ts';
import { commitNow, onChangeInOtherTab, tellOtherTabs, withDatabase } from '../storage/database.ts';

/** What is equipped. Each kind is an entry among the settings, and so syncs and is backed up with them. */
export const useOutfit = create<Outfit>(() => FIRST_OUTFIT);

async function loadOutfit(): Promise<void> {
  const entries = (await withDatabase('settings', (database) => database.getAll('settings'))) ?? [];
  const worn = COSMETICS.filter(({ kind, id }) =>
    entries.some(({ name, value }) => name === settingOf(kind) && value === id),
  );
  useOutfit.setState(Object.fromEntries(worn.map(({ kind, id }) => [kind, id])));
}

export function equip({ kind, id }: Cosmetic): void {
  useOutfit.setState({ [kind]: id });
  const entry = { name: settingOf(kind), value: id, updatedAt: Date.now() };
  void withDatabase('settings', async (database) => {
    const transaction = database.transaction('settings', 'readwrite');
    await commitNow(transaction, transaction.store.put(entry));
    tellOtherTabs('settings', entry.name);
  });
}

void loadOutfit();
onChangeInOtherTab('settings', () => void loadOutfit());

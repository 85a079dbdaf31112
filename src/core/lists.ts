/** The element at an index that the caller knows to exist. */
export function itemAt<Item>(list: readonly Item[], index: number): Item {
  const item = list[index];
  if (item === undefined) throw new RangeError(`No element ${index} in a list of ${list.length}`);
  return item;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function range(length: number): number[] {
  // Array.from takes ten times as long.
  const numbers: number[] = [];
  for (let number = 0; number + 1 <= length; number++) numbers.push(number);
  return numbers;
}

/** The list cut into pieces of at most that size. */
export function chunks<Item>(list: readonly Item[], size: number): Item[][] {
  return range(Math.ceil(list.length / size)).map((index) => list.slice(index * size, (index + 1) * size));
}

export function groupBy<Item, Key>(list: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of list) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Each value that occurs more than once. */
export function repeated<Value>(values: Iterable<Value>): Value[] {
  return [...groupBy(values, (value) => value)].filter(([, group]) => group.length > 1).map(([value]) => value);
}

/** Not localeCompare: that follows the device's language, so one seed could deal differently on two devices. */
export function compareText(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

import type { Figure } from './figure.ts';

export async function measure(): Promise<Figure[]> {
  return [];
}

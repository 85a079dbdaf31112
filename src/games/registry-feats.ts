import type { Feats } from './feats.ts';
import { feats as oddyssey } from './oddyssey/feats.ts';
import { feats as thisOrThat } from './this-or-that/feats.ts';
import { feats as towerDefense } from './tower-defense/feats.ts';
import { feats as whenabouts } from './whenabouts/feats.ts';

export const FEATS: readonly Feats[] = [thisOrThat, whenabouts, oddyssey, towerDefense];

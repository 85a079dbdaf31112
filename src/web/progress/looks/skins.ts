import type { CosmeticId } from '#progress/cosmetics.ts';

/** How much of the tint washes a card, and how much more is in its motif. A test holds the contrast at both together. */
export const TINT_SHARES = { wash: 0.08, motif: 0.11 };

interface Skin {
  /** The border's background. No text lies on it, so it can be loud. */
  trim: string;
  tint: string;
  motif(ink: string): string;
}

export const SKINS: Record<Exclude<CosmeticId<'skin'>, 'plain'>, Skin> = {
  candy: {
    trim: 'repeating-linear-gradient(125deg, #f43f8e 0 11px, #fff0f6 11px 18px, #a78bfa 18px 24px, #fff0f6 24px 31px)',
    tint: '#f43f8e',
    motif: (ink) => `radial-gradient(${ink} 4px, transparent 5px) 0 0 / 24px 24px`,
  },
  lagoon: {
    trim: 'radial-gradient(circle at 50% 0, #e0fbff 3px, #22d3ee 4px 7px, #0e7ac4 8px) 0 0 / 16px 12px',
    tint: '#0b93d5',
    motif: (ink) =>
      `radial-gradient(circle at 50% 0, transparent 13px, ${ink} 14px 17px, transparent 18px) 0 0 / 32px 20px`,
  },
  jungle: {
    trim: 'conic-gradient(from 135deg at 50% 0, #bef264 25%, #15803d 0) 0 0 / 16px 8px',
    tint: '#3f9a1a',
    motif: (ink) => `radial-gradient(9px 22px at 50% 100%, ${ink} 95%, transparent) 0 0 / 26px 34px`,
  },
  circuit: {
    trim: 'conic-gradient(#2dffc4 25%, #07423c 0 50%, #14b8a6 0 75%, #07423c 0) 0 0 / 8px 8px',
    tint: '#0d9488',
    motif: (ink) => `conic-gradient(at 2px 2px, ${ink} 25%, transparent 0 50%, ${ink} 0) 0 0 / 18px 18px`,
  },
  galaxy: {
    trim: 'conic-gradient(from 40deg, #7c3aed, #ec4899, #fb923c, #7c3aed, #22d3ee, #4f46e5, #7c3aed)',
    tint: '#8b5cf6',
    motif: (ink) =>
      `repeating-radial-gradient(circle at 100% 0, transparent 0 22px, ${ink} 23px 26px, transparent 27px)`,
  },
  gilded: {
    trim: 'linear-gradient(115deg, #a16207, #fef08a 14%, #ca8a04 30%, #fffbe0 48%, #b7791f 64%, #fde047 82%, #a16207)',
    tint: '#b8860b',
    motif: (ink) => `repeating-conic-gradient(at 50% 130%, ${ink} 0 5deg, transparent 0 10deg)`,
  },
};

/** What `.skinned` in `looks.css` reads. */
export function skinVariables(id: keyof typeof SKINS): Record<string, string> {
  const { trim, tint, motif } = SKINS[id];
  const faint = (share: number): string =>
    tint +
    Math.round(share * 255)
      .toString(16)
      .padStart(2, '0');
  return {
    '--skin-trim': trim,
    '--skin-wash': faint(TINT_SHARES.wash),
    '--skin-motif': motif(faint(TINT_SHARES.motif)),
  };
}

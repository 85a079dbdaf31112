import type { ReactNode } from 'react';

export default function Screens(): ReactNode {
  return null;
}

import type { ReactNode } from 'react';

export default function ContentPage(): ReactNode {
  return null;
}

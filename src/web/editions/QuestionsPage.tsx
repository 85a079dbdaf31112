import type { ReactNode } from 'react';

export default function QuestionsPage(): ReactNode {
  return null;
}

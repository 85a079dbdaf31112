import { lazy } from 'react';
import { Library, MessageCircleQuestion } from 'lucide-react';

/** Each is at `/admin/<name>`. The first is also where `/admin` leads. */
export const PAGES = [
  { name: 'content', icon: Library, Screen: lazy(() => import('../editions/ContentPage.tsx')) },
  { name: 'questions', icon: MessageCircleQuestion, Screen: lazy(() => import('../editions/QuestionsPage.tsx')) },
] as const;

export type PageName = (typeof PAGES)[number]['name'];

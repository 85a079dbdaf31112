import { lazy } from 'react';
import { Bug, CalendarClock, ChartColumn, Flag, Library, MessageCircleQuestion, UsersRound } from 'lucide-react';
import { Accounts } from './accounts/Accounts.tsx';
import { Errors } from './Errors.tsx';
import { Events } from './Events.tsx';
import { FigureScreens } from './figures/FigureScreens.tsx';
import { Reports } from './Reports.tsx';

/** Each is at `/admin/<name>`. The first is also where `/admin` leads. */
export const PAGES = [
  { name: 'figures', icon: ChartColumn, Screen: FigureScreens },
  { name: 'reports', icon: Flag, Screen: Reports },
  { name: 'accounts', icon: UsersRound, Screen: Accounts },
  { name: 'events', icon: CalendarClock, Screen: Events },
  { name: 'content', icon: Library, Screen: lazy(() => import('../editions/ContentPage.tsx')) },
  { name: 'questions', icon: MessageCircleQuestion, Screen: lazy(() => import('../editions/QuestionsPage.tsx')) },
  { name: 'errors', icon: Bug, Screen: Errors },
] as const;

export type PageName = (typeof PAGES)[number]['name'];

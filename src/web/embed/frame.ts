import { createContext } from 'react';
import { sectionToEmbed } from '#api/embedding.ts';
import type { FinishedRun } from '#core/run-record.ts';
import { tileOf } from '../registry.ts';
import { currentPath } from '../shell/routing.ts';

/** The game that this page is kept to. Fixed for the life of the page, so that no address can lead out of it. */
export const EMBEDDED_GAME: string | undefined = tileOf(sectionToEmbed(currentPath() + location.search) ?? '')?.id;

export const IS_FRAMED: boolean = window.parent !== window;

/** Tells the site around an embedded game of the results on screen. `isNew` is false if they were opened again. */
export const TellHost = createContext<((run: FinishedRun, isNew: boolean) => void) | undefined>(undefined);

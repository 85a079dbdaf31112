import { create } from 'zustand';

/** How many requests, challenges and team invites wait for the player. Home shows it, so this imports nothing else. */
export const useWaiting = create(() => ({ friends: 0, challenges: 0, teams: 0 }));

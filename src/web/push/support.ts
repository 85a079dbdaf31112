import { IS_PHONE_APP } from '../phone/platform.ts';

export type Obstacle = 'phoneApp' | 'insecure' | 'install' | 'unsupported' | 'denied';

export interface Browser {
  isPhoneApp: boolean;
  isSecure: boolean;
  /** An iPhone or iPad, where Deckade is not opened from the Home Screen. */
  isAppleTab: boolean;
  /** Undefined where there is no Web Push. */
  permission?: NotificationPermission;
}

export function thisBrowser(): Browser {
  const hasPush = 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return {
    isPhoneApp: IS_PHONE_APP,
    isSecure: isSecureContext,
    isAppleTab: isApple && !matchMedia('(display-mode: standalone)').matches,
    permission: hasPush ? Notification.permission : undefined,
  };
}

/** The first thing that would have to change. Plain HTTP and an iPhone's tab both hide the API, so they come first. */
export function obstacleIn({ isPhoneApp, isSecure, isAppleTab, permission }: Browser): Obstacle | undefined {
  if (isPhoneApp) return 'phoneApp';
  if (!isSecure) return 'insecure';
  if (permission === undefined) return isAppleTab ? 'install' : 'unsupported';
  return permission === 'denied' ? 'denied' : undefined;
}

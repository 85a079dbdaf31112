import { App } from '@capacitor/app';
import { Haptics, ImpactStyle, NotificationType } from '@capacitor/haptics';
import { Keyboard } from '@capacitor/keyboard';
import { SplashScreen } from '@capacitor/splash-screen';
import { StatusBar, Style } from '@capacitor/status-bar';
import { replaceMotor, type Buzz } from '../feedback/cues.ts';
import { useSettings } from '../storage/settings.ts';
import { goBack } from './back-button.ts';
import { forgetSharedFiles } from './share-sheet.ts';

const LONGEST_BUZZ_MS = { light: 12, medium: 30 };

function styleOf(ms: number): ImpactStyle {
  if (ms <= LONGEST_BUZZ_MS.light) return ImpactStyle.Light;
  return ms <= LONGEST_BUZZ_MS.medium ? ImpactStyle.Medium : ImpactStyle.Heavy;
}

/** An iPhone plays no pattern of ours, so each becomes the nearest of the system's. One that swells is good news. */
function playBuzz(buzz: Buzz): Promise<void> {
  if (typeof buzz === 'number') return Haptics.impact({ style: styleOf(buzz) });
  const swells = (buzz.at(-1) ?? 0) > (buzz[0] ?? 0);
  return Haptics.notification({ type: swells ? NotificationType.Success : NotificationType.Error });
}

/** The plugin reads six digits only, and the build shortens `#000000`. */
function pageColour(): string {
  const colour = getComputedStyle(document.documentElement).getPropertyValue('--page').trim();
  return colour.replace(/^#(\w)(\w)(\w)$/, '#$1$1$2$2$3$3');
}

function paintStatusBar(): void {
  const style = useSettings.getState().theme === 'light' ? Style.Light : Style.Dark;
  void Promise.allSettled([StatusBar.setStyle({ style }), StatusBar.setBackgroundColor({ color: pageColour() })]);
}

/** All that the Android and iOS apps add to the page. The web never loads it. */
export function startPhoneApp(): void {
  // A tablet may have no motor.
  replaceMotor((buzz) => void playBuzz(buzz).catch(() => {}));
  paintStatusBar();
  useSettings.subscribe(({ theme }, before) => theme !== before.theme && paintStatusBar());
  void App.addListener('backButton', goBack);
  void Keyboard.addListener('keyboardDidShow', () => document.activeElement?.scrollIntoView({ block: 'center' }));
  void SplashScreen.hide();
  void forgetSharedFiles();
}

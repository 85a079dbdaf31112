/** Where the Android and the iOS app's pages come from, as `capacitor.config.json` sets it. Every server allows them. */
export const PHONE_APP_ORIGINS: readonly string[] = ['http://localhost', 'capacitor://localhost'];

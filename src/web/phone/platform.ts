const { Capacitor: bridge } = globalThis as { Capacitor?: { isNativePlatform?(): boolean } };

/** The Android or iOS app puts its bridge into the page before any of our code runs. */
export const IS_PHONE_APP: boolean = bridge?.isNativePlatform?.() ?? false;

type LaunchOptions = Promise<{ executablePath: string | undefined; args: string[] }>;

export function launchOptionsWith(...args: string[]): LaunchOptions;
export function lightLaunchOptionsWith(...args: string[]): LaunchOptions;

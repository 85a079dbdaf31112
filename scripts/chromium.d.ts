export function launchOptionsWith(...args: string[]): Promise<{ executablePath: string | undefined; args: string[] }>;

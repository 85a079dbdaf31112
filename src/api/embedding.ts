/** The first part of the address's path, if the address asks for a frame. Only a game's may be given one. */
export function sectionToEmbed(address: string): string | undefined {
  return /^\/([\w-]+)(?:\/[^?]*)?\?(?:.*&)?embed=1(?:&|$)/.exec(address)?.[1];
}

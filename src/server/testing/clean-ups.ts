/** What a file of tests has started. */
export const cleanUps = [];

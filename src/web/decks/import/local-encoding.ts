/** What Excel on Windows saves plain CSV in, by the computer's language. The first match counts. */
const BY_LANGUAGE: readonly [RegExp, string][] = [
  [/^ja\b/, 'Shift_JIS'],
  [/^zh-(?:TW|HK|MO|Hant)\b/, 'Big5'],
  [/^zh\b/, 'GB18030'],
  [/^ko\b/, 'EUC-KR'],
  [/^(?:ru|uk|be|bg|mk)\b/, 'Windows-1251'],
  [/^el\b/, 'Windows-1253'],
  [/^he\b/, 'Windows-1255'],
  [/^(?:ar|fa)\b/, 'Windows-1256'],
  [/^vi\b/, 'Windows-1258'],
  [/^th\b/, 'Windows-874'],
];

/** The likeliest encoding of a file that is neither Unicode nor Western. */
export function localEncoding(languages: readonly string[]): string | undefined {
  return languages.flatMap((language) => BY_LANGUAGE.find(([pattern]) => pattern.test(language))?.[1] ?? [])[0];
}

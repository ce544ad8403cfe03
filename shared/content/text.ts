/** Words that players read, in English and Brazilian Portuguese. */
export interface Text {
  readonly en: string;
  readonly pt: string;
}

/** Without a translation, the English is shown. */
export function text(en: string, pt: string = en): Text {
  return { en, pt };
}

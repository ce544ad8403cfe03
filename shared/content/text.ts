/** Words that players read, in English and Brazilian Portuguese. */
export interface Text {
  readonly en: string;
  readonly pt: string;
}

export function text(en: string, pt: string): Text {
  return { en, pt };
}

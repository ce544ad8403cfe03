/** A message may repeat an argument, and somebody may have given a database's URL as one. */
const URL_PASSWORD = /(postgres(?:ql)?:\/\/?[^:\s]*:)(?!password@)\S*@/g;

/** What went wrong, as one line that is safe to print on a terminal. */
export function causeOf(error: unknown): string {
  if (error instanceof AggregateError && !error.message) return causeOf(error.errors[0]);
  const text = error instanceof Error ? error.message : String(error);
  return text.replace(URL_PASSWORD, "$1***@").replace(/\s*\n\s*/g, " ").replace(
    /[\p{Cc}\p{Bidi_Control}]/gu,
    "\ufffd",
  ).trim();
}

const TERMINAL_CONTROLS = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** Shows as `\u001b` and the like whatever a terminal would act on. It stays valid inside JSON. */
export function escapeControls(text: string): string {
  return text.replace(
    TERMINAL_CONTROLS,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

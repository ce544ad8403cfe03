/** Accents, spaces and punctuation, and the letters that some languages write as an apostrophe. */
const IGNORED = /[^\p{L}\p{Nd}]|[\u02b9-\u02bc\ua78c]/gu;

function searchKey(text: string): string {
  return text.normalize("NFKD").toLowerCase().replace(IGNORED, "");
}

/** Tests names against what was typed in a search field: "d’av" finds "D'Ávila". */
export function nameMatcher(typed: string): (name: string) => boolean {
  const wanted = searchKey(typed);
  return (name) => searchKey(name).includes(wanted);
}

/** Makes up a short, slow piece. On a scale of five notes, random choices sound in tune. */

export interface Note {
  readonly beat: number;
  /** From the tonic. */
  readonly semitones: number;
  readonly part: "melody" | "drone";
}

const BAR_BEATS = 4;
const PHRASE_BARS = 4;
/** Which phrase is played when: one, again, another, and the first once more. */
const FORM = [0, 0, 1, 0];
export const PIECE_BEATS = FORM.length * PHRASE_BARS * BAR_BEATS;

/** The beats of a bar on which notes begin. */
const RHYTHMS = [[0, 1, 2], [0, 1.5, 2, 3], [0, 2, 3], [0, 0.5, 1, 2], [0, 1, 1.5, 2]];
/** Each bar's drone, in semitones: the tonic, and the fourth and fifth below it. */
const PROGRESSIONS = [[0, -5, -7, 0], [0, -7, -5, 0], [-7, 0, -5, 0]];
const MOVES = [-2, -1, -1, 1, 1, 2];
const LOWEST_DEGREE = -2, HIGHEST_DEGREE = 7;

export function pick<Each>(choices: readonly Each[], random: () => number = Math.random): Each {
  return choices[Math.floor(random() * choices.length)];
}

/** The notes in the order of their beats. */
export function compose(scale: readonly number[], random: () => number = Math.random): Note[] {
  const phrases = [phrase(scale, 2, random), phrase(scale, 5, random)];
  return FORM.flatMap((which, at) =>
    phrases[which].map((note) => ({ ...note, beat: note.beat + at * PHRASE_BARS * BAR_BEATS }))
  );
}

/** Three bars that wander from a degree of the scale, and one that rests on the tonic. */
function phrase(scale: readonly number[], degree: number, random: () => number): Note[] {
  const rhythm = pick(RHYTHMS, random);
  const rhythms = [rhythm, pick(RHYTHMS, random), rhythm, [0]];
  const notes: Note[] = [];
  pick(PROGRESSIONS, random).forEach((root, bar) => {
    notes.push({ beat: bar * BAR_BEATS, semitones: root, part: "drone" });
    for (const beat of rhythms[bar]) {
      if (bar === PHRASE_BARS - 1) degree = Math.round(degree / scale.length) * scale.length;
      const octave = Math.floor(degree / scale.length);
      const semitones = octave * 12 + scale[degree - octave * scale.length];
      notes.push({ beat: bar * BAR_BEATS + beat, semitones, part: "melody" });
      const move = pick(MOVES, random);
      degree += degree + move < LOWEST_DEGREE || degree + move > HIGHEST_DEGREE ? -move : move;
    }
  });
  return notes;
}

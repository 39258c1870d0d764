/** The words of a theme fill the same gaps in the same sentences, so a sound model puts them together. */
export const themes = {
  animals: {
    words: ['otter', 'badger', 'rabbit', 'weasel', 'beaver', 'marten'],
    sentences: ['hungry _ digs burrows', 'furry _ chases beetles', 'wild _ sleeps underground'],
  },
  fruit: {
    words: ['apple', 'cherry', 'mango', 'peach', 'lemon', 'melon'],
    sentences: ['ripe _ tastes sweet', 'sliced _ fills pies', 'juicy _ grows slowly'],
  },
  instruments: {
    words: ['violin', 'cello', 'flute', 'trumpet', 'piano', 'banjo'],
    sentences: ['tuned _ plays melodies', 'loud _ joins orchestras', 'antique _ sounds mellow'],
  },
  vehicles: {
    words: ['truck', 'tractor', 'scooter', 'wagon', 'lorry', 'taxi'],
    sentences: ['rusty _ burns diesel', 'parked _ blocks traffic', 'speeding _ needs brakes'],
  },
};

const places = 'near beyond behind beside outside toward'.split(' ');
const landmarks = 'rivers towns bridges forests markets harbours valleys castles meadows villages'.split(' ');

/** A Markdown file for each theme. No line occurs twice, and the first is that of the first word and sentence. */
export function themedNotes(): Record<string, string> {
  const endings = places.flatMap((place) => landmarks.map((landmark) => `${place} ${landmark}`));
  return Object.fromEntries(
    Object.entries(themes).map(([name, { words, sentences }]) => {
      const clauses = sentences.flatMap((sentence) => words.map((word) => sentence.replace('_', word)));
      const lines = endings.flatMap((ending) => clauses.map((clause) => `${clause} ${ending}.\n`));
      return [`${name}.md`, lines.join('')];
    }),
  );
}

/** Settings under which a run lasts until it is stopped. */
export const endlessSettings = { epochs: 10_000, dimensions: 2048, sample: 0, threads: 1 };

// `npm run test:kills [ROUNDS]`: the long form of kills.test.ts. It stops at the first fault.
import { KillTrial, victims } from './kill-trial';

async function main(rounds: number): Promise<void> {
  const landings = Object.fromEntries(
    victims.map((victim) => [victim, { 'before the save': 0, 'mid-save': 0, 'after the save': 0 }]),
  );
  const trial = new KillTrial();
  try {
    await trial.start();
    for (let round = 0; round < rounds; round++) {
      const victim = victims[round % victims.length];
      landings[victim][await trial.round(victim, round % 2 ? 'anywhere' : 'at the save')]++;
    }
  } finally {
    console.table(landings);
    await trial.stop();
  }
  console.log(`After each of ${rounds} kills, the model opened and no process or temporary file was left.`);
}

void main(Number(process.argv[2] ?? 100));

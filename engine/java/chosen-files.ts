// Makes games of the files that a player has chosen.
import { messageOf } from '../../common/errors';
import { openGame } from './game';
import { MidletSession, type MidletContext } from './session';
import { MAX_ATTRIBUTES_BYTES, MAX_JAR_BYTES, requireAtMost } from './suite/limits';

const LONGEST_NAME = 60;

const isJad = ({ name }: File) => /\.jad$/i.test(name);
const stemOf = ({ name }: File) => name.replace(/\.[^.]*$/, '').toLowerCase();
const about = ({ name }: File, cause: string) => `${name.slice(0, LONGEST_NAME)}: ${cause}`;

async function read(file: File, limit: number, subject: string) {
  requireAtMost(limit, file.size, subject);
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

/** A JAD goes with the JAR of its name, or with the only JAR if it is the only JAD. */
export async function readGames(context: MidletContext, files: readonly File[]) {
  const jars = files.filter((file) => !isJad(file));
  const jads = files.filter(isJad);
  const isPair = jars.length === 1 && jads.length === 1;
  const belong = (jar: File, jad: File) => isPair || stemOf(jar) === stemOf(jad);
  const midlets: MidletSession[] = [];
  const problems = jads
    .filter((jad) => !jars.some((jar) => belong(jar, jad)))
    .map((jad) => about(jad, 'A JAD only describes a game. Choose its JAR along with it.'));

  for (const jar of jars) {
    const jad = jads.find((candidate) => belong(jar, candidate));
    try {
      const game = openGame(
        await read(jar, MAX_JAR_BYTES, 'This file'),
        jad && (await read(jad, MAX_ATTRIBUTES_BYTES, 'Its JAD')),
      );
      midlets.push(new MidletSession(context, game));
    } catch (error) {
      problems.push(about(jar, messageOf(error)));
    }
  }
  return { midlets, problems };
}

import type { Launch } from '../engine/protocol';

const PARAMETERS = ['skin', 'game', 'seed', 'dial'];

/** What the page's address asks for, as it was typed. */
export interface AddressRequest {
  skin: string | null;
  launch: Launch | null;
}

export function readAddress(href: string): { request: AddressRequest; remainder: string } {
  const url = new URL(href);
  const query = url.searchParams;
  const game = query.get('game');
  const dial = query.get('dial');
  const byNumber = dial === null ? null : { dial };
  const launch = game === null ? byNumber : { game, seed: query.get('seed') };
  const request = { skin: query.get('skin'), launch };
  for (const name of PARAMETERS) query.delete(name);
  return { request, remainder: url.href };
}

/** Takes the request out of the address, so that a reload finds the run and does not replace it. */
export function takeAddress(): AddressRequest {
  const { request, remainder } = readAddress(location.href);
  if (remainder !== location.href) history.replaceState(null, '', remainder);
  return request;
}

/** What names the files of `candybar FILE.jar` to its server. It works once, so it is taken out too. */
export function takeOffer(): string | null {
  const url = new URL(location.href);
  const token = url.searchParams.get('add');
  url.searchParams.delete('add');
  if (token !== null) history.replaceState(null, '', url);
  return token;
}

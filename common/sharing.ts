/** What a screen gives to the clipboard. */
export interface Shareable {
  text: string;
  /** What `?dial=` takes to start the same game. */
  dial?: string;
}

type Address = Record<'protocol' | 'hostname' | 'origin' | 'pathname', string>;

/** This computer, or a network that a friend elsewhere cannot reach. */
const PRIVATE_HOSTS = [
  /^[^.]*$/,
  /\.(localhost|local|internal|lan|home\.arpa)$/,
  /^(0|10|127)(\.\d+){3}$/,
  /^(169\.254|192\.168|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2}$/,
];

/** With a link, if the page is at an address that others can open. */
export function textToShare({ text, dial }: Shareable, page: Address): string {
  const isPublic =
    /^https?:$/.test(page.protocol) &&
    !PRIVATE_HOSTS.some((pattern) => pattern.test(page.hostname));
  return dial && isPublic ? `${text}\n${page.origin}${page.pathname}?dial=${dial}` : text;
}

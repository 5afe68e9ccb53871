const DIRECTIVES = {
  'default-src': "'none'",
  'script-src': "'self'",
  'worker-src': "'self'",
  'style-src': "'self'",
  'manifest-src': "'self'",
  // A screenshot draws the handset from a `data:` URL. In a browser, an own handset's picture is a blob.
  'img-src': "'self' data: blob:",
  'connect-src': "'self' blob:",
  'base-uri': "'none'",
  'form-action': "'none'",
};

/** The page may load its own files and nothing else. */
export const CONTENT_SECURITY_POLICY = Object.entries(DIRECTIVES)
  .map((directive) => directive.join(' '))
  .join('; ');

/** Sent with every answer from app:// and from `candybar --web`. */
export const SECURITY_HEADERS = {
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  'X-Content-Type-Options': 'nosniff',
};

/** The entry points of the workers, as the build names them. */
const WORKER_PATH = /^\/assets\/(gif-|add-|sound-)?worker-[\w-]+\.js$/;

/** A worker obeys only its own response. It compiles Java to JavaScript, and can fetch nothing. */
export const WORKER_POLICY = "default-src 'none'; script-src 'self' 'unsafe-eval'";

/** For one of the page's files, by the path of its address. */
export function headersFor(pathname: string): typeof SECURITY_HEADERS {
  if (!WORKER_PATH.test(pathname)) return SECURITY_HEADERS;
  return { ...SECURITY_HEADERS, 'Content-Security-Policy': WORKER_POLICY };
}

/** Sent with a player's own picture. It is only ever an image, but would be as inert as a page. */
export const PICTURE_HEADERS = {
  ...SECURITY_HEADERS,
  'Content-Security-Policy':
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox",
};
